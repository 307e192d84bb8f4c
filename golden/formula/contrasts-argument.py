from rlike import *

penguins = data("penguins")
chickwts = data("chickwts")
PlantGrowth = data("PlantGrowth")
fit = lm(
    "body_mass_g ~ sex * species",
    data=penguins,
    contrasts=dict(sex="contr.sum", species="contr.helmert"),
)
show(fit)
show(fit.contrasts)
show(predict(fit, data_frame(sex="male", species=c("Gentoo", "Adelie"))))
show(coef(lm("weight ~ feed", data=chickwts, contrasts=dict(feed="contr.SAS"))))
show(coef(lm("weight ~ group", data=PlantGrowth, contrasts=dict(group=contr_treatment(3, base=2)))))
