library(survival)
set.seed(1)
d <- data.frame(time = sample(30), a = gl(3, 1, 30), b = gl(2, 15), x = round(rnorm(30), 1))
d <- d[-which(d$a == 3 & d$b == 2)[-1], ]
d$time[d$a == 3 & d$b == 2] <- 0.5
d$status <- rbinom(nrow(d), 1, 0.9)
d$status[d$time == 0.5] <- 1
fit <- coxph(Surv(time, status) ~ x + a * b, data = d)
is.na(coef(fit))
max(predict(fit)) > 20
round(predict(fit, d[d$time == 0.5, ]), 4)
round(head(basehaz(fit), 3), 4)
concordance(fit)
