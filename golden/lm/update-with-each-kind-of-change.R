fit <- lm(mpg ~ wt + hp, data = mtcars)
update(fit, log(.) ~ . - hp)
update(fit, . ~ .^2 - 1)
update(fit, data = mtcars[1:20, ])
w <- update(fit, weights = qsec, subset = am == 1)
w
update(w, weights = NULL)
update(w, . ~ . + offset(drat), subset = NULL)
