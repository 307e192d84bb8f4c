source("drawn.R")
suppressMessages(library(car))
m <- mtcars
fit <- lm(mpg ~ wt + hp, data = m)
added <- avPlots(fit, ~wt)$wt
drawn_labels(4)
d <- Prestige
head(crPlots(lm(prestige ~ income + education, data = d), ~income)$income)
smooth <- drawn("l")
crPlots(fit, ~hp)
tied_smooth <- drawn("l")
set.seed(1)
qqPlot(fit)
robust_line <- drawn_line()
runif(1)
qqPlot(resid(fit), id = list(n = 3))
qqPlot(m$wt, "chisq", df = 3)
quartile_line <- drawn_line()
d <- airquality
qqPlot(lm(Ozone ~ Wind, data = d), simulate = FALSE)
with_weights <- avPlots(lm(Ozone ~ Wind + Temp, data = d, weights = Month), ~Temp)$Temp
weighted <- avPlots(glm(am ~ wt + hp, family = binomial, data = m), ~hp)$hp
