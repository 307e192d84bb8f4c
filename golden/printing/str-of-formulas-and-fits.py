import rlike
from rlike import (
    NA,
    as_formula,
    c,
    cbind,
    data,
    data_frame,
    lm,
    paste0,
    reformulate,
    rle,
    scale,
    seq,
    set_element,
    show,
    summary,
    xtabs,
)

mtcars = data("mtcars")
fit = lm("mpg ~ wt", data=mtcars)
rlike.str(fit)
rlike.str(summary(fit), give_attr=False)
rlike.str(rlike.list(f=as_formula("y ~ x + log(z)")))
airquality = data("airquality")
rlike.str(lm("Ozone ~ Wind", data=airquality).na_action)
long = reformulate(paste0("a_long_name_", seq(1, 12)), "y")
rlike.str(long)
rlike.str(xtabs("~cyl", data=mtcars))
rlike.str(rle(c(1, 1, 2)))
d = data_frame(a=seq(1, 3))
d = set_element(d, "m", scale(cbind(u=c(1.5, 2, 40000), v=seq(1, 3))))
rlike.str(d)
d = set_element(d, "m", cbind(u=c(1.5, 2, 40000), v=seq(1, 3), w=c(1, NA, 2)))
show(summary(d))
show(summary(rlike.list(f=long, call=fit.call)))
show(summary(rlike.list()))
