source("drawn.R")
library(survival)
d <- aml
curves <- survfit(Surv(time, status) ~ x, data = d)
ends <- plot(curves, mark.time = TRUE)
ends
limits <- par("usr")
censored <- drawn("p", 1)
ends <- plot(curves, fun = "cumhaz", conf.int = TRUE)
ends
hazard_limits <- par("usr")
ends <- plot(curves, fun = "cloglog")
ends
cloglog_limits <- par("usr")
ends <- plot(curves, fun = "event", xmax = 40)
ends
event_limits <- par("usr")
d <- lung
test <- cox.zph(coxph(Surv(time, status) ~ age + sex, data = d))
plot(test, var = 2)
drawn_titles()
scaled <- drawn("p")
spline <- drawn("l")
