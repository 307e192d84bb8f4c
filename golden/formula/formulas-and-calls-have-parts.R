f <- y ~ a + log(b) * c
length(f)
f[[2]]
f[[3]][[2]]
f[-2]
as.character(f)
deparse(f)
deparse(f[[3]])
as.list(f)
f[[2]] == "y"
update(f, NULL ~ .)
fit <- lm(mpg ~ wt + hp, data = mtcars)
fit$call$formula
fit$call[[1]]
names(fit$call)
deparse(getCall(fit))
is.null(fit$call$weights)
terms(fit)[[3]]
formula(cars)
