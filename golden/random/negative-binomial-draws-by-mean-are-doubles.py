import rlike
from rlike import *

set_seed(1)
rlike.str(rnbinom(4, 2, mu=3))
rlike.str(rnbinom(4, 2, prob=0.5))
show(suppressWarnings(lambda: rnbinom(2, -1, mu=3)))
