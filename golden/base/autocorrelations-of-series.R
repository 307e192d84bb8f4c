acf(lh, plot = FALSE)
pacf(lh, plot = FALSE)
acf(AirPassengers, plot = FALSE)
acf(lh, type = "partial", plot = FALSE, lag.max = 3)
acf(airquality$Ozone, plot = FALSE, na.action = na.pass, lag.max = 4)
acf(lh, plot = FALSE, lag.max = 2)$acf
acf(lh, plot = FALSE)[1:2]
acf(lh, plot = FALSE, demean = FALSE, type = "cov", lag.max = 3)
