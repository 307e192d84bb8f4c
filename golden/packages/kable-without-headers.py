from rlike import (
    NA,
    aov,
    as_Date,
    augment,
    c,
    data,
    data_frame,
    kable,
    matrix,
    seq,
    show,
    ts,
)

# library(knitr)
m = matrix(seq(1, 4), 2)
show(kable(m, "simple"))
show(kable(m, "html"))
show(kable(m, "latex"))
show(kable(m, "latex", booktabs=True))
show(kable(m, "simple", col_names=c("", "")))
show(kable(data_frame(a=1, b="x"), "simple", caption=NA))
show(
    kable(
        data_frame(k=as_Date("2020-01-03") - as_Date("2020-01-01") + c(0, 10.123)),
        digits=1,
    )
)
show(kable(ts(c(1.234, 2)), digits=1))
# library(broom)
mtcars = data("mtcars")
show(augment(aov("mpg ~ factor(cyl)", data=mtcars)))
