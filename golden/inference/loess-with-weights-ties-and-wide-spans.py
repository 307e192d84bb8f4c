"""Ported from loess-with-weights-ties-and-wide-spans.R."""

import rlike
from rlike import (
    NA,
    c,
    data,
    data_frame,
    fitted,
    loess,
    loess_control,
    numeric,
    predict,
    rep,
    seq,
    show,
    summary,
)

mtcars = data("mtcars")
weighted = loess("mpg ~ wt", mtcars, weights="hp", family="symmetric")
show(summary(weighted))
show(predict(weighted, data_frame(wt=seq(2, 4)), se=True))
cars = data("cars")
show(loess("dist ~ speed", cars, span=2))
show(loess("dist ~ speed", cars, degree=0))
show(predict(loess("dist ~ speed", cars), c(a=5, b=NA, c=100)))

x = c(1, 2, 3, rep(4, 8), 5, 6, 7, 8, 9)
tied = fitted(loess("sin(1:16) ~ x", span=0.4, degree=1))
show(rlike.round(tied, 4))
show(loess("sin(1:16) ~ x", span=0.4))
show(predict(weighted, numeric(0)))
show(loess("dist ~ speed", cars, family="symmetric", control=loess_control(iterations=1)))
