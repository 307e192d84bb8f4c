from rlike import *

penguins = data("penguins")
fit = lm(
    'body_mass_g ~ I((bill_length_mm - 44)^2 + (bill_depth_mm - 17)^2 + (flipper_length_mm - 200)^2 + bill_length_mm * bill_depth_mm) + ifelse(island == "Biscoe", 1, 0)',
    data=penguins,
)
show(fit)
show(names(coef(fit)))
