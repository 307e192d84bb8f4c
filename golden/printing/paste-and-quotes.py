import rlike
from rlike import *

show(paste(c(1, NA), "a", None))
show(paste(None))
show(paste(c("a", "b"), collapse="+"))
show(paste0(seq(1, 3), c("a")))
show(paste(rlike.list(seq(1, 3), c(1, 2), "a", c("a", "b"), c(1, 2, 3))))
show(toString(seq(1, 20), width=12))
show(sQuote(seq(1, 2)))
