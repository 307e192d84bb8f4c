from rlike import *

mtcars = data("mtcars")
both = stepAIC(
    lm("log(mpg) ~ 1", data=mtcars),
    direction="both",
    scope=dict(upper=lm("log(mpg) ~ .", data=mtcars)),
)
show(summary(both))
