from rlike import c, data, effects, lm, predict, show, stepAIC

# library(MASS)
cars = data("cars")
fit = lm("dist ~ speed + I(speed^2)", cars)
show(
    stepAIC(
        fit,
        scope={"lower": "~1", "upper": "~ . + I(speed^3)"},
        scale=0,
        direction=c("both", "backward", "forward"),
        trace=1,
        keep=None,
        steps=1000,
        use_start=False,
        k=2,
    )
)
show(predict(fit, cars.r[1, :], interval=c("none", "confidence", "prediction")))
show(effects(lm("dist ~ speed", cars.r[1:4, :])))
