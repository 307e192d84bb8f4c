from rlike import *

d = data_frame(
    y=c(3, 8, 5, 9, 4, 7, 6, 2, 4, 11, 6, 7, 5, 10, 9, 4),
    age=rep(c("5-9", "10-14", "<5", "65+", "15 to 64", ">80", "(none)", "_other"), 2),
    dose=rep(c(100, 2, 10, 0.5), 4),
)
show(coef(lm("y ~ age", data=d)))
show(coef(lm("y ~ factor(dose)", data=d)))
show(coef(lm("y ~ as.character(dose)", data=d)))
