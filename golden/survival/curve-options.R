library(survival)
lung <- survival::lung
km <- survfit(Surv(time, status) ~ sex + ph.ecog, data = lung)
km
names(km)
km$strata
km[2]
km[c(1, 3)]
print(km[c(1, 3)], rmean = 365)
print(km[c(1, 3)], print.rmean = TRUE, digits = 5)
print(km[c(1, 3)], rmean = "individual", scale = 365.25)
summary(km[c(1, 2)], times = 100)
summary(km[c(1, 2)], times = c(300, 100), scale = 10)
summary(km[c(1, 2)], times = c(100, 200), data.frame = TRUE)
summary(km[1])$table
median(km)
quantile(km, c(0, 0.05, 1), conf.int = FALSE)
survfit(Surv(time, status) ~ I(age > 0), lung, conf.type = "none")
summary(survfit(Surv(time, status) ~ I(age > 0), lung), times = c(100, 200))
summary(survfit(Surv(time, status) ~ 1, lung, se.fit = FALSE), times = 100)
summary(survfit(Surv(time, status) ~ 1, lung, type = "fh2"), times = c(100, 500))
summary(survfit(Surv(time, status) ~ 1, lung, weights = age/60), times = c(100, 500))
heart <- survival::heart
survfit(Surv(start, stop, event) ~ surgery, heart, id = id)
