import rlike
from rlike import *

set_seed(1)
d = data_frame(x=runif(40))
d["y"] = exp(1 + d.r.x + rnorm(40, sd=1e-6))
fit = glm("y ~ x", family=Gamma("log"), data=d)
show(rlike.round(AIC(fit), 2))
