fit <- loess(dist ~ speed, data = cars)
predict(fit, data.frame(speed = 10))
predict(fit, data.frame(speed = c(10, 15)))
predict(fit, data.frame(speed = c(10, 15)), se = TRUE)$se.fit
predict(fit, cars[c(7, 20), ])
predict(fit, data.frame(speed = c(10, 15, 20)))
