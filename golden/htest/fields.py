from rlike import *

mtcars = data("mtcars")
show(names(t_test(seq(1, 10))))
show(t_test(seq(1, 10)).conf_int)
show(names(wilcox_test(seq(1, 10))))
show(chisq_test(mtcars["cyl"], mtcars["gear"]).observed)
show(chisq_test(mtcars["cyl"], mtcars["gear"]).expected)
show(chisq_test(mtcars["cyl"], mtcars["gear"]).stdres)
show(prop_test(c(5, NA, 9), c(20, 20, 20)).estimate)
