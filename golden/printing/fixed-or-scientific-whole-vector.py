from rlike import *

show(c(1, 0.0001))
show(c(1000, 1e-05))
show(c(123456.789, 0.001))
show(c(1.5, 10000000000.0))
show(c(0.5, 0.03, 2e-16))
show(c(-2.5e-120, 3.25, 1e100))
show(c(0, 1e-08))
