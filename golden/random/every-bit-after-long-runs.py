from rlike import *

set_seed(11)
normal = tail(rnorm(40000), 200)
exponential = tail(rexp(40000, 3), 50)
small_gamma = tail(rgamma(3000, 0.4), 20)
unit_gamma = tail(rgamma(6000, 1, rate=3), 20)
skewed_beta = tail(rbeta(2000, 0.4, 3), 20)
peaked_beta = tail(rbeta(2000, 5, 2), 20)
show(tail(rpois(5000, 14.5)))
show(tail(rpois(5000, runif(5000, 0, 9))))
show(tail(rbinom(5000, 12, runif(5000))))
show(tail(rbinom(5000, 3000, 0.3)))
show(runif(1))
