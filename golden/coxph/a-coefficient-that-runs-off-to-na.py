"""Ported from a-coefficient-that-runs-off-to-na.R."""

import rlike
from rlike import (
    as_r,
    basehaz,
    coef,
    concordance,
    coxph,
    data_frame,
    dollar,
    gl,
    head,
    is_na,
    nrow,
    predict,
    rbinom,
    replace,
    rnorm,
    sample,
    set_element,
    set_seed,
    show,
    which,
)

# library(survival)
set_seed(1)
d = data_frame(time=sample(30), a=gl(3, 1, 30), b=gl(2, 15), x=rlike.round(rnorm(30), 1))
d = d.r[-which((d.r.a == 3) & (d.r.b == 2)).r[-1], :]
d = set_element(d, "time", replace(dollar(d, "time"), (d.r.a == 3) & (d.r.b == 2), 0.5))
d = set_element(d, "status", rbinom(nrow(d), 1, 0.9))
d = set_element(d, "status", replace(dollar(d, "status"), d.r.time == as_r(0.5), 1))
fit = coxph("Surv(time, status) ~ x + a * b", data=d)
show(is_na(coef(fit)))
show(rlike.max(predict(fit)) > as_r(20))
show(rlike.round(predict(fit, d.r[d.r.time == as_r(0.5), :]), 4))
show(rlike.round(head(basehaz(fit), 3), 4))
show(concordance(fit))
