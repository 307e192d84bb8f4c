from rlike import *

d = data_frame(
    cases=c(4, 11, 9, 25, 31, 18),
    years=c(820, 1460, 790, 1510, 1230, 460),
    age=c(35, 45, 50, 55, 65, 75),
)
fit = glm("cases ~ age", family=poisson, offset="log(years)", data=d)
show(fit)
show(anova(fit))
show(predict(fit, data_frame(age=c(40, 70), years=c(1000, 500)), type="response"))
