x <- summary(c(1.5, NA, 123456.789))
x
format(x)
x * 2
round(x)
x[2]
x[["Mean"]]
x[1:2]
names(x)
print(x, digits = 8)
summary(c(1e-05, 1e+05))
summary(c(-1, 1, 1e-17, 0))
summary(letters)
summary(c(TRUE, NA))
summary(NULL)
summary(list(a = 1, b = "x", d = cars))
summary(list(1, 1:10))
summary(numeric(0))
summary(NA_real_)
summary(as.Date("2020-01-01") + c(0, 3, 10, NA))
summary(1:10, digits = 2)
summary(as.Date("2020-01-01") - as.Date("2019-01-01") + 1:4)
summary(c(Inf, 1, 0.001))
summary(c(1.2345e-05, 0.5, 2000))
summary(c(1e+15, 2e+15))
summary(lh)
