library(car)
library(broom)
tidy(durbinWatsonTest(lm(dist ~ speed, cars), simulate = FALSE))
