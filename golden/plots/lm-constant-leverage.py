import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
d = data("warpbreaks")
fit = aov("breaks ~ wool + tension", data=d)
panel5 = diagnostic(fit, 5)
show(drawn_titles().r[-1])
