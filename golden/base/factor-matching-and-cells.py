import rlike
from rlike import *

g = c("b", "a", "b", "a")
x = c(4, NA, 1, 8)
show(factor(c(0, 1), levels=c(False, True)))
show(factor(c(True, False), levels=seq(0, 1)))
show(factor(c(0.1 + 0.2, 1), levels=c(0.3, 1)))
show(factor(g, labels=NA))
show(factor(c(1, NaN, NA), exclude=None))
show(factor(c("a", NA, "b"), exclude="a"))
show(interaction(character(0), g))
show(tapply(x, rlike.list(g, c(1, 1, NA, 2))))
show(with_(data_frame(x, g), "tapply(x, g, mean, na.rm = TRUE)"))
show(with_(data_frame(x, g), "sapply(split(x, g), quantile, na.rm = TRUE, 0.25)"))
show(reorder(g, c(1, 5, 2, 6), order=True))
show(class_(combn(4, 2, rlike.sum)))
