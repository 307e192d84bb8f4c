from rlike import (
    attr,
    coef,
    data,
    formula,
    lm,
    model_frame,
    model_matrix,
    model_offset,
    model_response,
    model_weights,
    na_pass,
    show,
)

airquality = data("airquality")
mf = model_frame("log(Ozone) ~ log(Wind) + offset(Temp)", airquality.r[1:7, :], weights="Day")
show(formula(mf))
show(model_response(mf))
show(model_weights(mf))
show(model_offset(mf))
show(attr(mf, "na.action"))
show(model_matrix("log(Ozone) ~ log(Wind)", mf))
mtcars = data("mtcars")
show(coef(lm(model_frame("mpg ~ log(wt)", mtcars))))
cars = data("cars")
show(coef(lm(cars)))
show(model_matrix("~Ozone", model_frame("~Ozone", airquality.r[4:6, :], na_action=na_pass)))
