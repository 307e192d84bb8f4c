from rlike import *

states = as_data_frame(data("state.x77"))
fit = coxph(
    "Surv(`Life Exp`, Frost > 50) ~ Murder + `HS Grad` + I(Population/1000) + Illiteracy",
    data=states,
)
show(summary(fit))
best = stepAIC(fit)
show(best)
