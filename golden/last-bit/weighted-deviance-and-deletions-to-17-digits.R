for (response in c("mpg", "disp", "qsec", "drat")) {
  fit <- lm(reformulate(c("wt", "hp"), response), data = mtcars, weights = carb)
  print(sprintf("%.17g", c(deviance(fit), sigma(fit), rstudent(fit)[1:2], dffits(fit)[1:2])))
  shifted <- lm(reformulate("wt", response), data = mtcars, offset = hp / 7)
  print(sprintf("%.17g", summary(shifted)$r.squared))
}
