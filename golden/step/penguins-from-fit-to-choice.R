library(MASS)
library(palmerpenguins)
d <- na.omit(penguins)
fit <- lm(body_mass_g ~ ., data = d)
fit
summary(fit)
chosen <- stepAIC(fit)
chosen$anova
summary(chosen)
