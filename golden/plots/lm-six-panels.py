import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
m = data("mtcars")
fit = lm("mpg ~ wt + hp", data=m)
panel1 = diagnostic(fit, 1)
panel2 = diagnostic(fit, 2)
panel3 = diagnostic(fit, 3)
panel4 = diagnostic(fit, 4)
panel5 = diagnostic(fit, 5)
panel6 = diagnostic(fit, 6)
plot(fit, which=5, cook_levels=0.3, id_n=1)
contour = drawn("l", 2)
show(drawn_titles().r[-1])
plot(fit, which=1, labels_id=m["cyl"])
show(drawn_labels(3))
show(drawn_titles().r[-1])
