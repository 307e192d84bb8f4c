from rlike import *

show(pnorm(matrix(seq(1, 4), 2)))
show(pnorm(c(a=1, b=NA, z=NaN)))
show(qt(0.975, c(few=3, many=400)))
show(dbinom(seq(0, 10), 10, 0.5))
show(dbinom(c(-1, 2.5, 3), 3, 0.2))
show(qbinom(pbinom(seq(0, 10), 10, 0.3), 10, 0.3))
show(qnorm(c(0, 0.3, 1, 2), 5, 0))
show(pbeta(c(0.2, 0.7), 2, 3, ncp=4))
show(qf(0.95, 3, 1e6))
show(qtukey(c(0.01, 0.1), 3, 30))
