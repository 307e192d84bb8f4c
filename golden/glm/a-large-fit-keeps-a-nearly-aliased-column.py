from rlike import *

set_seed(1)
d = data_frame(x=rnorm(60000), y=rnorm(60000))
d["near"] = d.r.x + 1e-8 * rnorm(60000)
fit = glm("y ~ x + near", data=d)
show(c(fit.rank, fit.qr.rank))
show(fit.qr.tol)
