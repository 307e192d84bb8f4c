import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
d = data("cars")
boxcox(lm("dist ~ speed", data=d))
profile = drawn("l")
limits = par("usr")
