set.seed(2)
year <- sample(1950:2019, 80, TRUE)
y <- rnorm(80)
few <- lm(y ~ poly(year, 10, raw = TRUE))
few$qr$pivot
few$rank
qr(outer(1990:2020, 0:8, "^"))$pivot
year <- sample(1950:2019, 60000, TRUE)
y <- rnorm(60000)
many <- lm(y ~ poly(year, 10, raw = TRUE))
many$qr$pivot
many$rank
