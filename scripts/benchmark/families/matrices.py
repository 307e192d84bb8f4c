"""Matrices, linear algebra and the apply family."""

from scripts.benchmark.data import COLUMNS, untidy
from scripts.benchmark.race import Survey

ALGEBRA = """
    cbind(1, x, z, m)
    rbind(X, X)
    matrix(x, ncol = 10, byrow = TRUE)
    t(X)
    X[k > 25, 2:5]
    X * w
    X %*% b
    solve(t(X) %*% X) %*% t(X) %*% y
    solve(crossprod(X), crossprod(X, y))
    rowSums(X)
    colMeans(X)
    scale(X)
    sweep(X, 2, b)
    cov(X)
    qr.coef(qr(X), y)
    svd(X)$d
    solve(S)
    chol(S)
    det(S)
    eigen(S)$values
    outer(side, side)
"""

# X has n rows and 10 columns; S has about 2 n cells.
MATRICES = f"""{COLUMNS}
set.seed(1); X <- matrix(rnorm(10 * n), n); b <- rnorm(10)
side <- seq_len(sqrt(2 * n)); S <- diag(length(side)) + 0.1 / outer(side, side, "+")
"""

APPLY = """
    apply(X, 2, sd)
    apply(X, 1, max)
    apply(X, 1, mean)
    apply(X, 1, function(row) sum(row^2))
    sapply(x, function(value) value^2 + 1)
    unlist(lapply(k, function(count) count * 2))
    mapply(function(a, b) a + b, x, z)
    sapply(d[2:7], mean, na.rm = TRUE)
    sapply(split(x, site), median)
    tapply(x, site, mean)
    tapply(m, list(g, word), mean, na.rm = TRUE)
    ave(x, f)
    do.call(rbind, lapply(split(x, site), range))
"""

SURVEYS = [
    Survey("Matrices", ALGEBRA, (50, 200_000), untidy, MATRICES),
    Survey("The apply family", APPLY, (100, 20_000), untidy, MATRICES),
]
