from rlike import *

tongue = data("tongue", package="KMsurv")
veteran = data("veteran", package="survival")
show(quantile(survfit("Surv(time, delta) ~ 1", data=tongue)))
show(
    quantile(
        survfit("Surv(time, status) ~ celltype", data=veteran),
        probs=c(0.1, 0.5, 0.9),
        conf_int=False,
    )
)
