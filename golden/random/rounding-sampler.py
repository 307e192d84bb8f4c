from rlike import *

set_seed(1, sample_kind="Rounding")
show(sample(392, 10))
show(sample(6, 10, replace=True))
show(sample(300, 6, replace=True, prob=seq(1, 300)))
set_seed(1, sample_kind="Rejection")
show(sample(392, 10))
