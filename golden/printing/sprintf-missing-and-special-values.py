from rlike import *

show(sprintf("%.2f", c(1.005, NA, NaN, Inf, -Inf)))
show(sprintf("%5d|", c(seq(1, 2), NA)))
show(sprintf("%s", c(True, NA)))
show(sprintf("%d", c(True, False)))
show(sprintf("%s", c(100000.0, 0.0001, 123456.7, 1e15)))
show(sprintf("%.0f", c(0.5, 1.5, 2.5, -0.4)))
show(sprintf("% .1f|%+8.1f|", c(2.25, Inf), c(NA, Inf)))
show(sprintf("%d items", numeric(0)))
