import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
m = data("mtcars")
fit = lm("mpg ~ wt + factor(carb)", data=m)
panel1 = diagnostic(fit, 1)
panel2 = diagnostic(fit, 2)
panel3 = diagnostic(fit, 3)
panel4 = diagnostic(fit, 4)
panel5 = diagnostic(fit, 5)
