"""Ported from an-aliased-term-adds-no-deviance.R."""

from rlike import anova, binomial, data, glm, show

mtcars = data("mtcars")
small = glm("am ~ wt", binomial, mtcars)
large = glm("am ~ wt + I(2 * wt)", binomial, mtcars)
show(anova(small, large))
show(anova(large).r.Deviance.r[3])
