from rlike import *

d = data_frame(
    days=c(3, 6, 10, 15, 21, 30, 34, 50, 4, 9, 12, 20),
    event=c(1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0),
    arm=rep(c("a", "b"), c(8, 4)),
)
km = survfit("Surv(days, event) ~ arm", data=d)
show(km)
show(quantile(km))
