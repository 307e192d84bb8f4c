from rlike import *

d = data_frame(
    A=rep(c(-1, 1), 8),
    B=rep(c(-1, -1, 1, 1), 4),
    C=rep(rep(c(-1, 1), each=4), 2),
    y=c(21, 30, 24, 33, 20, 31, 25, 36, 23, 32, 26, 35, 22, 29, 27, 34),
)
fit = lm("y ~ A * B * C", data=d)
show(fit)
show(summary(fit))
show(anova(fit))
