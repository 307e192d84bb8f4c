from rlike import *

mtcars = data("mtcars")
sleep = data("sleep")
women = data("women")
show(wilcox_test("mpg ~ am", data=mtcars, conf_int=True))
show(wilcox_test(sleep["extra"], mu=0.8, conf_int=True, alternative="greater"))
show(wilcox_test(seq(1, 3), conf_int=True))
show(wilcox_test(seq(1, 7)))
show(wilcox_test("Pair(drat, wt) ~ 1", data=mtcars))
show(ks_test(women["weight"], "pnorm"))
show(ks_test("mpg ~ am", data=mtcars, alternative="greater"))
show(cor_test(seq(1, 30), c(2, 1, seq(3, 30)), method="kendall"))
