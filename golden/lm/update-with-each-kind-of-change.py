from rlike import data, lm, show, update

mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp", data=mtcars)
show(update(fit, "log(.) ~ . - hp"))
show(update(fit, ". ~ .^2 - 1"))
show(update(fit, data=mtcars.r[1:20, :]))
w = update(fit, weights="qsec", subset="am == 1")
show(w)
show(update(w, weights=None))
show(update(w, ". ~ . + offset(drat)", subset=None))
