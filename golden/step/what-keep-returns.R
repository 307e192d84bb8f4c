fit <- lm(mpg ~ wt + hp + qsec + drat, mtcars)
chosen <- step(fit, trace = 0, keep = function(f, a) c(aic = a, df = f$df.residual))
chosen$keep
step(lm(mpg ~ 1, mtcars), scope = fit, direction = "forward")
