set.seed(1)
d <- data.frame(x = rnorm(60000), y = rnorm(60000))
d$near <- d$x + 1e-8 * rnorm(60000)
fit <- glm(y ~ x + near, data = d)
c(fit$rank, fit$qr$rank)
fit$qr$tol
