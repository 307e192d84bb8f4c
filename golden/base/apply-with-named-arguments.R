gap <- function(y, x) y - x
sapply(1:3, gap, y = 10)
set.seed(1)
sapply(c(0, 100), rnorm, n = 2)
apply(diag(2), 1, gap, y = 5)
