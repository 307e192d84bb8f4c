from rlike import *

show(integrate(dnorm, -1.96, 1.96))
show(integrate(dnorm, -Inf, Inf))
show(integrate(lambda x: 1 / ((x + 1) * sqrt(x)), 0, Inf))
show(integrate(sin, 0, pi))
show(integrate(lambda x: x**2, 0, 3))
show(integrate(dnorm, 1, 0))
show(integrate(dnorm, -Inf, 1, mean=2))
show(integrate(log, 0, 1))
show(integrate(dexp, 0, Inf).r.subdivisions)
