from rlike import (
    as_formula,
    c,
    coxph,
    data,
    dollar,
    lapply,
    na_omit,
    names,
    paste,
    sapply,
    show,
    signif,
    stepAIC,
    summary,
)

lung = data("lung", package="survival")
complete = na_omit(lung)
best = stepAIC(coxph("Surv(time, status) ~ age + sex + meal.cal", data=complete), trace=0)
show(dollar(best, "anova"))
show(names(summary(best)))
formulas = sapply(c("age", "sex"), lambda x: as_formula(paste("Surv(time, status) ~", x)))
models = lapply(formulas, lambda x: coxph(x, data=lung))
show(sapply(models, lambda x: signif(summary(x).r.wald.r["pvalue"], 2)))
