"""Fit, summarise, select and test a linear model. Every line of output is what R prints."""

from rlike import data, dwtest, lm, stepAIC, summary

penguins = data("penguins")
fit = lm("body_mass_g ~ bill_length_mm + flipper_length_mm + species", data=penguins)
print(summary(fit))

mtcars = data("mtcars")
best = stepAIC(lm("mpg ~ wt + hp + qsec + drat", data=mtcars))
print(best)
print(dwtest(best))
