import rlike
from rlike import anova, attr, data, lm, options, show, summary

mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp", mtcars)
a = anova(fit)
show(attr(a, "heading"))
show(a.r[1:2, 1:3])
show(rlike.round(a, 2))
rlike.print(summary(fit), signif_legend=False)
options(width=30)
show(summary(fit))
