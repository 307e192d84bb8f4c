from rlike import *
from rlike import effect as effects_effect

__r_names__ = {"effects_effect": "effects::effect"}

mtcars = data("mtcars")
show(coeftest(lm("cbind(mpg, hp) ~ wt", mtcars)))
show(
    resettest(
        lm("mpg ~ log(wt) + I(qsec > 18) + factor(am)", mtcars),
        power=2,
        type="regressor",
    )
)
show(linearHypothesis(lm("mpg ~ wt + hp", mtcars), "-2*wt + -1*hp = 0"))
trees = data("trees")
show(summary(powerTransform(lm("Volume ~ log(Height) + log(Girth)", trees))))
lung = data("lung", package="survival")
show(augment(coxph("Surv(time, status) ~ ph.ecog", lung), lung.r[:, 2:6]))
show(data_frame(effects_effect("wt", lm("mpg ~ wt + hp", mtcars))))
show(kable(data_frame(n=c(Integer(100000), Integer(2)))))
