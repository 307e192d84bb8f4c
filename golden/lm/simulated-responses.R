set.seed(1)
simulate(lm(mpg ~ wt, mtcars[1:4, ], weights = hp), 2)
simulate(lm(Ozone ~ Wind, airquality[1:6, ], na.action = na.exclude))
runif(1)
