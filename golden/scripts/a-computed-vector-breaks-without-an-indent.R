library(splines)
fit <- lm(weight ~ ns(height, df = 5), data = women)
attr(terms(fit), "predvars")
