from rlike import *

bfeed = data("bfeed", package="KMsurv")
show(
    summary(
        coxph(
            "Surv(duration, delta) ~ factor(race) + poverty + smoke + alcohol + agemth + yschool",
            data=bfeed,
        )
    )
)
