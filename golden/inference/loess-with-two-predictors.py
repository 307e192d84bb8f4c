from rlike import *

airquality = data("airquality")
fit = loess("Ozone ~ Temp + Wind", airquality, span=0.5, degree=1)
show(summary(fit))
show(head(fitted(fit)))
show(head(resid(fit)))
show(predict(fit, airquality.r[1:6, :], se=True))
