from rlike import *

penguins = data("penguins")
fit = lm("body_mass_g ~ flipper_length_mm + species", data=penguins)
fresh = data_frame(
    flipper_length_mm=c(185, 200, NA, 225), species=c("Adelie", "Chinstrap", "Adelie", "Gentoo")
)
show(predict(fit, fresh))
show(predict(fit, fresh, interval="confidence"))
show(predict(fit, fresh, interval="pred", level=0.9))
