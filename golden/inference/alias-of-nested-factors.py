from rlike import *

d = data_frame(
    y=c(5, 7, 6, 9, 12, 11, 15, 13),
    site=rep(c("north", "south"), each=4),
    plot=rep(c("p1", "p2", "p3", "p4"), each=2),
)
fit = lm("y ~ site + plot", data=d)
show(alias(fit))
show(alias(fit).Complete)
