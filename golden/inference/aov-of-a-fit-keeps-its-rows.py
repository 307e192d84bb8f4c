"""Ported from aov-of-a-fit-keeps-its-rows.R."""

from rlike import (
    TukeyHSD,
    aov,
    coef,
    data,
    head,
    lm,
    na_exclude,
    resid,
    show,
    summary,
    transform,
)

mtcars = data("mtcars")
d = transform(mtcars, cyl="factor(cyl)")
show(TukeyHSD(aov(lm("mpg ~ cyl", d, subset="wt > 2"))))
weighted = lm("mpg ~ cyl + hp", d, weights="disp", offset="wt")
show(summary(aov(weighted)))
show(coef(aov(weighted, data=d.r[1:20, :])))
airquality = data("airquality")
show(head(resid(aov(lm("Ozone ~ Temp", airquality, na_action=na_exclude)))))
