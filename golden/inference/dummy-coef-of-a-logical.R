d <- transform(mtcars, manual = am > 0, cyl = factor(cyl))
dummy.coef(lm(mpg ~ cyl * manual, d))
