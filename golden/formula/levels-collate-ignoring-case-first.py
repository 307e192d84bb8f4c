from rlike import *

d = data_frame(
    y=c(4.2, 5.1, 6.3, 3.9, 7.7, 8.4, 2.5, 4.9, 5.6, 6.1, 3.3, 7.2, 9.1, 2.2),
    g=rep(c("Treated", "control", "treated", "Placebo", "CONTROL", "Control", "low dose"), 2),
)
show(coef(lm("y ~ g", data=d)))
