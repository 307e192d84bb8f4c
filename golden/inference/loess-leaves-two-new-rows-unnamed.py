"""Ported from loess-leaves-two-new-rows-unnamed.R."""

from rlike import c, data, data_frame, dollar, loess, predict, show

cars = data("cars")
fit = loess("dist ~ speed", data=cars)
show(predict(fit, data_frame(speed=10)))
show(predict(fit, data_frame(speed=c(10, 15))))
show(dollar(predict(fit, data_frame(speed=c(10, 15)), se=True), "se.fit"))
show(predict(fit, cars.r[c(7, 20), :]))
show(predict(fit, data_frame(speed=c(10, 15, 20))))
