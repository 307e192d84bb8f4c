import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
d = data_frame(u=c(5, 10, 15, 20, 30, 40, 60, 80, 100), y=c(118, 58, 42, 35, 27, 25, 21, 19, 18))
fit = glm("y ~ log(u)", family=Gamma, data=d)
panel1 = diagnostic(fit, 1)
panel2 = diagnostic(fit, 2)
panel3 = diagnostic(fit, 3)
panel5 = diagnostic(fit, 5)
