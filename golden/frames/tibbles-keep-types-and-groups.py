import rlike
from rlike import (
    NA,
    Integer,
    NaN,
    arrange,
    at,
    bind_rows,
    c,
    case_when,
    count,
    data,
    factor,
    formula,
    group_by,
    if_else,
    is_na,
    lag,
    mutate,
    names,
    pivot_longer,
    pivot_wider,
    replace,
    seq,
    setNames,
    show,
    summarise,
    tibble,
)

# library(dplyr)
# library(tidyr)
d = tibble(k=c(Integer(2), NA), g=factor(c("u", "v")), s=c("a", "b"), blank=NA)
d = replace(d, at[is_na(d.r.k), "k"], 0)
d = replace(d, at[1, "g"], "v")
d = replace(d, at[2, "s"], factor("z"))
d = replace(d, at[1, "blank"], 1.5)
d = replace(d, at[3, :], rlike.list(7, "u", "c", True))
show(d)
show(d.r[c(1, 1)])
by_g = group_by(d, "g")
by_g = setNames(by_g, replace(names(by_g), 2, "kind"))
show(summarise(by_g, n="n()"))
show(mutate(d, "across(c(root = k), sqrt)"))
show(count(d, "pick(g, s)"))
show(arrange(tibble(x=c(NA, NaN, 1, NA), i=seq(1, 4)), "x"))
mtcars = data("mtcars")
show(bind_rows(a=mtcars.r[1, 1:2], b=mtcars.r[2, 1:2], _id="from"))
show(if_else(c(a=True, b=False), c(p=1), 4))
show(case_when("c(TRUE, FALSE) ~ c(p = 1, q = 2)"))
show(lag(c(True, False), default=0))
warpbreaks = data("warpbreaks")
show(
    pivot_wider(
        warpbreaks,
        names_from="wool",
        values_from="breaks",
        values_fn=formula("~ mean(.x)"),
    )
)
anscombe = data("anscombe")
show(pivot_longer(anscombe.r[1, c(1, 5)], "everything()", names_to=c("axis", "set"), names_sep=1))
