import rlike
from rlike import *

airquality = data("airquality")
mtcars = data("mtcars")
show(aggregate(airquality["Ozone"], by=[airquality["Month"]], FUN=mean))
show(
    aggregate(
        airquality.r[:, c("Ozone", "Wind")],
        by=dict(month=airquality["Month"]),
        FUN=mean,
        na_rm=True,
    )
)
show(aggregate("cbind(Ozone, Wind) ~ Month", data=airquality, FUN=mean))
show(aggregate("mpg ~ cyl + gear", data=mtcars, FUN=length))
show(aggregate("v ~ g", data=data_frame(g=c("b", "B", "a", "C", "b"), v=seq(1, 5)), FUN=rlike.sum))
