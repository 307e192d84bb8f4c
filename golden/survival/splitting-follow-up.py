from rlike import NA, c, cox_zph, coxph, data, data_frame, seq, show, survSplit

d = data_frame(t=c(5, 12, 4, 30, 10), s=c(2, 1, 2, 2, NA), entry=c(0, 2, 1, 11, 3), x=seq(5, 1))
show(survSplit("Surv(t, s) ~ .", d, cut=c(20, 10), episode="part", id="id", added="new"))
show(survSplit("Surv(t, s == 2) ~ log(x)", d, cut=10 - 1e-12, start="from", end="to"))
show(survSplit("Surv(entry, t, s) ~ x", d, cut=c(2, 10), subset="x < 5"))
show(survSplit(d, cut=10, end="t", event="s"))
veteran = data("veteran", package="survival")
vet = survSplit("Surv(time, status) ~ .", data=veteran, cut=c(90, 180), episode="period")
fit = coxph("Surv(tstart, time, status) ~ trt + karno:strata(period)", data=vet)
show(fit)
show(cox_zph(fit))
