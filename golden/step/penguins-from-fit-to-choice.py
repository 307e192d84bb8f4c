from rlike import data, dollar, lm, na_omit, show, stepAIC, summary

# library(MASS)
# library(palmerpenguins)
penguins = data("penguins", package="palmerpenguins")
d = na_omit(penguins)
fit = lm("body_mass_g ~ .", data=d)
show(fit)
show(summary(fit))
chosen = stepAIC(fit)
show(dollar(chosen, "anova"))
show(summary(chosen))
