from rlike import *

mtcars = data("mtcars")
fit = survreg("Surv(pmax(mpg, 16), mpg > 16, type = 'left') ~ wt + hp", mtcars, dist="gaussian")
show(summary(fit))
banded = survreg(
    "Surv(floor(mpg/5) * 5, floor(mpg/5) * 5 + 5, type = 'interval2') ~ wt",
    mtcars,
    dist="lognormal",
)
show(summary(banded))
