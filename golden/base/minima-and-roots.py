import rlike
from rlike import *

show(optimize(lambda x: (x - 1 / 3) ** 2, c(0, 1)))
show(optimize(lambda x, a: rlike.abs(x - a) + cos(x), c(-5, 9), a=2, tol=1e-09))
show(optimize(lambda x: x, c(0, 1)))
show(optimize(sin, c(0, 20), maximum=True))
show(uniroot(lambda x: x**3 - x - 4, c(0, 3)))
show(uniroot(lambda x: x - 1, c(1, 3)))
show(uniroot(lambda x: x - 2, c(1, 3)))
show(uniroot(cos, c(0, 3), tol=1e-12))
show(uniroot(lambda x: exp(x) - 1000, c(-10, 30)))
show(uniroot(lambda x: x**9, c(-1, 4)))
show(uniroot(lambda x: x**9, c(-1, 4), maxiter=5))
show(uniroot(log, c(0, 3)))
