"""Matrix algebra by hand, printed with its rounding noise and with the signs of its vectors."""

from scripts.differential.case import Case

PACKAGES = ()


def generate(rng):
    columns = int(rng.integers(2, 9))
    rows = columns + int(rng.integers(2, 40))
    scales = 10.0 ** rng.integers(-1, 3, columns)
    case = Case(X=(rng.normal(size=(rows, columns)) * scales).round(2), y=rng.normal(size=rows))
    case.add("A <- t(X) %*% X", "A = t(X) @ X")
    case.add("solve(A) %*% A", "show(solve(A) @ A)")
    case.add("b <- solve(A, crossprod(X, y))", "b = solve(A, crossprod(X, y))")
    case.add("t(X) %*% (y - X %*% b)", "show(t(X) @ (y - X @ b))")
    case.add("crossprod(chol(A)) - A", "show(crossprod(chol(A)) - A)")
    case.add("sprintf('%.17g', det(A))", "show(sprintf('%.17g', det(A)))")
    case.add("colMeans(scale(X))", "show(colMeans(scale(X)))")
    case.add("round(eigen(A)$vectors, 5)", "show(rlike.round(eigen(A).vectors, 5))")
    case.add("round(svd(X)$v, 5)", "show(rlike.round(svd(X).v, 5))")
    return case
