from rlike import *

ovarian = data("ovarian", package="survival")
kidney = data("kidney", package="survival")
show(basehaz(coxph("Surv(futime, fustat) ~ age + strata(rx)", data=ovarian)))
show(
    head(
        basehaz(
            coxph("Surv(time, status) ~ age + sex", data=kidney, ties="breslow"), centered=False
        ),
        8,
    )
)
