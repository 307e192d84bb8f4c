from rlike import apply, c, diag, rnorm, sapply, seq, set_seed, show


def gap(y, x):
    return y - x


show(sapply(seq(1, 3), gap, y=10))
set_seed(1)
show(sapply(c(0, 100), rnorm, n=2))
show(apply(diag(2), 1, gap, y=5))
