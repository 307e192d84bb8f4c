from rlike import *

d = data_frame(
    sales=c(12.1, 15.3, 9.8, 20.4, 18.2, 11.7, 16.9, 22.5, 10.3),
    region=rep(c("west", "east", "north"), 3),
    promo=c("yes", "no", "no", "yes", "yes", "no", "no", "yes", "yes"),
)
fit = lm("sales ~ region + promo", data=d)
show(fit)
show(fit.xlevels)
show(predict(fit, data_frame(region="west", promo="yes")))
