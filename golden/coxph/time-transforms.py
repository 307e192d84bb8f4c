from rlike import coxph, data, show, summary

lung = data("lung", package="survival")
fit = coxph(
    "Surv(time, status) ~ ph.ecog + tt(age)", data=lung, tt="function(x, t, ...) x * log(t)"
)
show(summary(fit))
show(
    coxph(
        "Surv(time, status) ~ tt(age) + cluster(inst)",
        data=lung,
        tt="""function(x, t, ...) {
            now <- x + t / 365.25
            cbind(age = now, square = (now - 50)^2)
        }""",
    )
)
heart = data("heart", package="survival")
late = coxph(
    "Surv(start, stop, event) ~ transplant + tt(age) + tt(year) + strata(surgery)",
    data=heart,
    id="id",
    tt="list(function(x, t, ...) x * (t > 50), function(x, t, ...) x * sqrt(t))",
)
show(summary(late))
