from rlike import (
    NA,
    as_Date,
    attr,
    c,
    data,
    data_frame,
    factor,
    lm,
    predict,
    rep,
    set_element,
    show,
    terms,
)

mtcars = data("mtcars")
d = data_frame(y=mtcars.r.mpg, e=rep(c("", "a"), 16))
show(lm("y ~ e - 1", d))
d = set_element(d, "n", factor(rep(c("a", "b", NA, "c"), 8), exclude=None))
fit = lm("y ~ n", d)
show(fit)
show(predict(fit, d.r[1:4, :]))
d = set_element(d, "day", as_Date("2020-01-01") + mtcars.r.hp)
dated = lm("y ~ day", d)
show(predict(dated, data_frame(day=as_Date("2021-01-01"))))
show(attr(terms(dated), "dataClasses"))
