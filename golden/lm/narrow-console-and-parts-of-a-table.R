fit <- lm(mpg ~ wt + hp, mtcars)
a <- anova(fit)
attr(a, "heading")
a[1:2, 1:3]
round(a, 2)
print(summary(fit), signif.legend = FALSE)
options(width = 30)
summary(fit)
