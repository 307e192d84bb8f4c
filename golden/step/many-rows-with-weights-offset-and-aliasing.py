from rlike import (
    as_r,
    data_frame,
    gl,
    lm,
    rexp,
    rnorm,
    runif,
    set_element,
    set_seed,
    show,
    stepAIC,
    summary,
)

# library(MASS)
set_seed(1)
n = 60000
d = data_frame(a=rnorm(n), b=runif(n), c=rexp(n), g=gl(4, 1, n), w=runif(n), o=rnorm(n))
d = set_element(
    d,
    "y",
    d.r.a + 0.05 * d.r.b + 0.05 * (d.r.g == as_r("2")) * d.r.a + d.r.o + rnorm(n),
)
d = set_element(d, "both", 2 * d.r.a + d.r.b)
chosen = stepAIC(
    lm("y ~ a + b + both + c + offset(o)", d, weights="ifelse(w < 0.1, 0, w)"),
    "~ . + a * g",
)
show(summary(chosen))
