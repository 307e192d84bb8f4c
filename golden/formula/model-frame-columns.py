from rlike import *

airquality = data("airquality")
cars = data("cars")
fit = lm(
    "log(Ozone) ~ Wind:Temp + I(Solar.R/100) + factor(Month) + offset(Temp/50)",
    data=airquality,
    weights="Day",
)
show(head(model_frame(fit)))
show(head(model_frame("dist ~ poly(speed, 2) + I(speed > 7)", data=cars)))
