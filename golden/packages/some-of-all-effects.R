library(effects)
allEffects(lm(mpg ~ wt + hp, mtcars))[2]
