from rlike import c, data, dollar, lm, show, step

mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp + qsec + drat", mtcars)
chosen = step(fit, trace=0, keep=lambda f, a: c(aic=a, df=dollar(f, "df.residual")))
show(dollar(chosen, "keep"))
show(step(lm("mpg ~ 1", mtcars), scope=fit, direction="forward"))
