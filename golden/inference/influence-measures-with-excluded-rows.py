from rlike import *

airquality = data("airquality")
fit = lm("Ozone ~ Temp", head(airquality, 12), na_action=na_exclude)
show(influence_measures(fit))
show(with_(fit, "df.residual"))
