library(MASS)
d <- as.data.frame(state.x77)
fit <- lm(Murder ~ ., data = d)
fit
summary(fit)
chosen <- stepAIC(fit)
chosen$anova
summary(chosen)
