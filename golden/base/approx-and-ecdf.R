approx(1:3, c(2, 4, 9), n = 5)
approx(cars, xout = c(0, 4, 10.5, 30, NA), rule = 1:2)
approx(1:3, 4:6, c(1, 1.5, 3), method = "constant", f = 0.5)$y
ecdf(cars$speed)
ecdf(1:3)
ecdf(1:4)
ecdf(1:5/7)
ecdf(1:6)
