# Arithmetic between frames, and fitted results used as ordinary values.
x <- c(a = 1, b = 2)
t1 <- table(g = mtcars$cyl)
names(t1) <- c("a", "b", "c")
t1
d <- cars[1:2, ]
d[2:1, ] + cars[3:4, ]
minus <- function(u, v) u - v
minus(d[2:1, ], cars[3:4, ])
tibble::as_tibble(d) * 2
fit <- lm(mpg ~ wt + hp, mtcars)
a <- anova(fit)
a[2] / sum(a[2])
str(a)
rbind(a, Total = colSums(a))
data.frame(ll = logLik(fit))
with(summary(fit), sigma)
sapply(list(fit, fit), formula)
str(aggregate(mpg ~ am, mtcars, quantile))
unlist(list(a = list(1, 2), b = list(c = 1:2, 3), d = list(e = 1, 2, 3)))
sort(c(b = 2, a = NA, c = 5), decreasing = TRUE, index.return = TRUE)
