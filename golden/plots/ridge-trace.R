pdf(NULL)
plot(MASS::lm.ridge(mpg ~ wt + hp, mtcars, lambda = 0:5))
limits <- par("usr")
round(limits, 4)
