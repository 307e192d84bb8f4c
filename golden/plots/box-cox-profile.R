source("drawn.R")
library(MASS)
d <- cars
boxcox(lm(dist ~ speed, data = d))
profile <- drawn("l")
limits <- par("usr")
