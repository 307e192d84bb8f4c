small <- glm(am ~ wt, binomial, mtcars)
large <- glm(am ~ wt + I(2 * wt), binomial, mtcars)
anova(small, large)
anova(large)$Deviance[3]
