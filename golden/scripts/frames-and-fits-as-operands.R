d <- data.frame(a = c(2, 4, 8), b = c(1, 5, 3))
d[1:2, ] - d[2:3, ]
d[1:2, 1:2] / d[1:2, 2:1]
d > 2; d[1:2, ] == d[2:3, 2:1]; sqrt(d[2:3, ]) * d[1:2, ]
fit <- glm(am ~ wt, binomial, mtcars)
with(fit, null.deviance - deviance)
with(summary(lm(a ~ b, d)), r.squared)
class(TRUE + 1L)
fit$note <- "kept"; fit$note; class(fit)
print({ k <- 2; k * 3 }); k
stopifnot(exprs = { k == 2; is.numeric(k) })
1:2 %o% 1:2
row.names(d) <- c("x", "y", "z"); d
options(warn = -1, stringsAsFactors = FALSE); as.numeric("a"); options(warn = 0)
f <- addNA(c(1, NA, 2)); is.na(f) <- 1; as.integer(f)
tail(array(1:8, c(2, 2, 2)), c(1, 2, 1))
old <- options(digits = 5); survival::survreg(survival::Surv(time, status) ~ age, survival::lung); options(old)
