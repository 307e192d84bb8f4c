import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
d = data("warpbreaks")
fit = aov("breaks ~ wool + tension", data=d)
plot(fit, which=5)
limits5 = par("usr")
points5 = drawn("p")
smooth5 = drawn("l", 1)
show(drawn_labels(3))
show(drawn_titles().r[-1])
