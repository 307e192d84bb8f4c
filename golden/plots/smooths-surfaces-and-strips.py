import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
m = data("mtcars")
smooth = loess_smooth(m["wt"], m["mpg"]).y
quadratic = loess_smooth(m["hp"], m["mpg"], span=1.5, degree=2, family="gaussian").y
tied = loess_smooth(m["cyl"], m["mpg"]).y
scatter_smooth(m["wt"], m["mpg"])
drawn_smooth = c(par("usr"), drawn("l"))
termplot(lm("mpg ~ log(wt) + hp", data=m), terms=1, partial_resid=True)
show(drawn_titles())
partial = drawn("p")
view = persp(c(1, 2, 4), c(1, 5), matrix(c(3, 1, 4, 1, 5, 9), 3), theta=30, expand=0.5)
window = par("usr")
corner = unlist(trans3d(1, 5, 9, view))
set_seed(1)
stripchart("mpg ~ am", data=m, method="jitter", vertical=True)
strip = c(par("usr"), drawn("p"))
plot(effect("hp", lm("mpg ~ wt + hp", data=m)))
show(runif(1))
show(lsfit(c(1, 2, 3, 4), c(1, 3, 2, 6), wt=c(1, 2, 1, 2)))
show(terrain_colors(7))
show(topo_colors(8))
