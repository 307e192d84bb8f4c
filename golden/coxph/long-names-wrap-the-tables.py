from rlike import *

veteran = data("veteran", package="survival")
d = veteran.copy()
d = setNames(
    d,
    c(
        "treatment",
        "histological_type_of_the_primary_tumour",
        "days_of_follow_up",
        "died",
        "karnofsky_performance_score",
        "months",
        "age",
        "prior",
    ),
)
fit = coxph(
    "Surv(days_of_follow_up, died) ~ histological_type_of_the_primary_tumour + karnofsky_performance_score",
    data=d,
)
show(fit)
show(summary(fit))
