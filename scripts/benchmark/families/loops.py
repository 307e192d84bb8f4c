"""Loops as course scripts write them, of n rounds each."""

from scripts.benchmark.data import untidy
from scripts.benchmark.race import Survey

SCALARS = """
    s <- 0; for (i in 1:n) if (i %% 2 == 0) s <- s + sqrt(i); s
    s <- 0; for (i in 1:n) s <- s + x[i] * x[i]; s
    v <- numeric(n); for (i in 2:n) v[i] <- 0.5 * v[i - 1] + x[i]; v
    v <- c(); for (i in 1:n) v[i] <- i; v
    v <- c(); for (i in 1:n) v <- c(v, i); v
    M <- matrix(0, n, 3); for (i in 1:n) M[i, 2] <- M[i, 1] + i; M
    M <- matrix(0, n, 3); for (i in 1:n) M[i, ] <- c(i, 2, 3); M
    l <- list(); for (i in 1:n) l[[i]] <- i; unlist(l)
    for (i in 1:n) d$x[i] <- d$z[i]; d$x
    for (i in 1:n) d[i, "x"] <- d[i, "z"]; d$x
"""

SIMULATIONS = """
    set.seed(1); replicate(n, rnorm(1))
    set.seed(1); replicate(n, mean(rnorm(30)))
    set.seed(1); replicate(n, t.test(rnorm(30))$p.value)
    set.seed(1); replicate(n, median(sample(x, 30, replace = TRUE)))
    set.seed(1); replicate(n, { u <- runif(30); v <- 2 * u + rnorm(30); coef(lm(v ~ u))[2] })
    set.seed(1); replicate(n, { u <- rexp(30); mean(u) + qt(0.975, 29) * sd(u) / sqrt(30) })
    r <- NULL; for (i in 1:n) r <- rbind(r, data.frame(i = i, root = sqrt(i))); r
"""

SURVEYS = [
    Survey("Loops over elements", SCALARS, (100, 2000), untidy, "x <- d$x"),
    Survey("Simulations", SIMULATIONS, (50, 500), untidy, "x <- d$x"),
]
