from rlike import (
    NA,
    c,
    data,
    data_frame,
    lm,
    na_exclude,
    predict,
    residuals,
    show,
    sigma,
)

airquality = data("airquality")
fit = lm("Ozone ~ Wind", airquality.r[1:7, :], na_action=na_exclude)
show(predict(fit, data_frame(Wind=c(1, NA, 3)), na_action=na_exclude))
show(predict(fit, type="terms"))
show(residuals(fit, "partial"))
mtcars = data("mtcars")
show(sigma(lm("mpg ~ 0", mtcars)))
