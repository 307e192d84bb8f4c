import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
m = data("mtcars")
fit = lm("mpg ~ wt + hp", data=m)
added = avPlots(fit, "~wt").wt
show(drawn_labels(4))
d = data("Prestige", package="carData")
show(head(crPlots(lm("prestige ~ income + education", data=d), "~income").income))
smooth = drawn("l")
crPlots(fit, "~hp")
tied_smooth = drawn("l")
set_seed(1)
show(qqPlot(fit))
robust_line = drawn_line()
show(runif(1))
show(qqPlot(resid(fit), id=dict(n=3)))
show(qqPlot(m["wt"], "chisq", df=3))
quartile_line = drawn_line()
d = data("airquality")
show(qqPlot(lm("Ozone ~ Wind", data=d), simulate=False))
with_weights = avPlots(lm("Ozone ~ Wind + Temp", data=d, weights="Month"), "~Temp").Temp
weighted = avPlots(glm("am ~ wt + hp", family=binomial, data=m), "~hp").hp
