from rlike import *

d = data_frame(
    y=c(NA, NA, 5.5, 6.1, 8.4, 9.9, 7.2, 3.8), g=factor(c("a", "a", "b", "b", "c", "c", "c", "d"))
)
show(coef(lm("y ~ g", data=d)))
show(model_matrix(lm("y ~ g", data=d)))
