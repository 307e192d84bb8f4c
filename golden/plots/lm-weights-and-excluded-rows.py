import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
d = data("airquality")
fit = lm("Ozone ~ Wind + Temp", data=d, weights="Month - 4", na_action=na_exclude)
panel1 = diagnostic(fit, 1)
panel2 = diagnostic(fit, 2)
panel3 = diagnostic(fit, 3)
panel4 = diagnostic(fit, 4)
panel5 = diagnostic(fit, 5)
panel6 = diagnostic(fit, 6)
fit = lm("Ozone ~ Wind + Temp", data=d, weights="Month - 5")
plot(fit, which=1)
counted = drawn("p")
show(drawn_labels(3))
