import rlike
from rlike import c, data, dim, quantile, show, summary, survfit

aml = data("aml", package="survival")
km = survfit("Surv(time, status) ~ x", data=aml, start_time=13)
rlike.print(km, print_rmean=True)
show(summary(km, times=c(13, 20)))
show(quantile(km, c(0, 0.5)))
show(dim(km))
