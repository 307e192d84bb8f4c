from rlike import *

set_seed(13)
sigma = matrix(c(4, 1.5, 0.5, 1.5, 2, -0.3, 0.5, -0.3, 1), 3)
show(mvrnorm(4, c(a=1, b=2, z=3), sigma))
show(mvrnorm(mu=c(0, 0, 0), Sigma=sigma))
show(mvrnorm(5, c(0, 0, 0), sigma, empirical=True))
