import runpy

from rlike import *

globals().update(runpy.run_path("drawn.py"))
m = data("mtcars")
scatterplotMatrix("~mpg + wt", data=m)
panels = current_axes().figure.axes
smooth, lower, upper = (line.get_xydata() for line in panels[1].lines[2:5])
smooth, envelope = smooth.T.ravel(), c(upper[:, 1], lower[::-1, 1])
heights = panels[3].lines[1].get_ydata()
shape = ((heights - heights.min()) / (heights.max() - heights.min()))[::5]
