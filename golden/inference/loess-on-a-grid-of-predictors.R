fit <- loess(mpg ~ wt + hp, mtcars)
fit$divisor
predict(fit, expand.grid(wt = 2:3, hp = c(100, 150, 200)), se = TRUE)
summary(loess(stack.loss ~ ., stackloss))

# So narrow a span that the tree of cells reaches its limit.
four <- loess(mag ~ lat + long + depth + stations, quakes[1:150, ], span = 0.25, degree = 1)
four
smooth <- fitted(four)
