"""Ported from weighted-deviance-and-deletions-to-17-digits.R."""

import rlike
from rlike import (
    c,
    data,
    deviance,
    dffits,
    each,
    lm,
    reformulate,
    rstudent,
    sigma,
    sprintf,
    summary,
)

mtcars = data("mtcars")
for response in each(c("mpg", "disp", "qsec", "drat")):
    fit = lm(reformulate(c("wt", "hp"), response), data=mtcars, weights="carb")
    rlike.print(
        sprintf(
            "%.17g",
            c(deviance(fit), sigma(fit), rstudent(fit).r[1:2], dffits(fit).r[1:2]),
        )
    )
    shifted = lm(reformulate("wt", response), data=mtcars, offset="hp / 7")
    rlike.print(sprintf("%.17g", summary(shifted).r_squared))
