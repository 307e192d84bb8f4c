library(MASS)
fit <- lm(mpg ~ ., data = mtcars)
fit
summary(fit)
chosen <- stepAIC(fit)
chosen$anova
summary(chosen)
