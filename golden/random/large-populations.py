from rlike import *

set_seed(12)
show(tail(sample(70000)))
show(tail(sample(5000, 4000)))
show(tail(sample(65537, 3000, replace=True)))
show(tail(sample(2e7, 20000)))
show(sample(1e10, 4))
show(tail(sample(700, 3000, replace=True, prob=runif(700))))
show(tail(sample(40000, 300, replace=True, prob=runif(40000))))
show(runif(1))
