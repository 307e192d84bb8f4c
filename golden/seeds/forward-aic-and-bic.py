from rlike import *

mtcars = data("mtcars")
by_aic = stepAIC(
    lm("log(mpg) ~ 1", data=mtcars),
    direction="forward",
    scope=dict(upper=lm("log(mpg) ~ .", data=mtcars)),
)
by_bic = stepAIC(
    lm("log(mpg) ~ 1", data=mtcars),
    direction="forward",
    scope=dict(upper=lm("log(mpg) ~ .", data=mtcars)),
    k=log(nrow(mtcars)),
)
show(by_aic)
show(by_bic.anova)
