from rlike import *

cars = data("cars")
rivers = data("rivers")
show(approx(seq(1, 3), c(2, 4, 9), n=5))
show(approx(cars, xout=c(0, 4, 10.5, 30, NA), rule=seq(1, 2)))
show(approx(seq(1, 3), seq(4, 6), c(1, 1.5, 3), method="constant", f=0.5).r.y)
show(ecdf(cars.r.speed))
show(ecdf(seq(1, 3)))
show(ecdf(seq(1, 4)))
show(ecdf(seq(1, 5) / 7))
show(ecdf(seq(1, 6)))
