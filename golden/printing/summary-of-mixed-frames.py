from rlike import *

mtcars = data("mtcars")
iris = data("iris")
cars = data("cars")
state_x77 = data("state.x77")
esoph = data("esoph")
CO2 = data("CO2")
ChickWeight = data("ChickWeight")
show(
    summary(
        data_frame(
            x=c(1.5, NA, 1000),
            long_name_of_column=c("a", "b", NA),
            l=c(True, NA, False),
            f=factor(c("u", "vvv", NA)),
            d=as_Date("2020-01-01") + c(0, 5, NA),
        )
    )
)
show(summary(matrix(seq(1, 4), 2)))
show(summary(state_x77))
show(summary(mtcars, digits=2))
show(summary(CO2))
show(summary(ChickWeight, maxsum=3))
show(summary(esoph))
show(summary(data_frame()))
show(summary(iris.r[0, seq(4, 5)]))
show(summary(factor(rep(letters.r[seq(1, 9)], c(seq(1, 8), 3))), maxsum=4))
show(summary(data_frame(d=as_Date("2020-01-01") - as_Date("2019-01-01") + seq(1, 4))))
show(summary(matrix(letters, 13)))
show(summary(data_frame(a=c(1e-08, 3e-07), b=c(123456789, 234567891), z=NA_real_)))
show(summary(scale(cars)))
show(summary(cars).r[1, :])
show(summary(cars, quantile_type=1))
