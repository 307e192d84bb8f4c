from rlike import *

mtcars = data("mtcars")
chickwts = data("chickwts")
airquality = data("airquality")
sleep = data("sleep")
show(kruskal_test("weight ~ feed", data=chickwts))
show(kruskal_test(airquality["Ozone"], airquality["Month"]))
show(bartlett_test("weight ~ feed", data=chickwts))
show(bartlett_test(dict(a=c(1, 4, 9), b=c(2, 3, 5, 4))))
show(pairwise_t_test(chickwts["weight"], chickwts["feed"]))
show(pairwise_t_test(mtcars["mpg"], mtcars["carb"], "BY", alternative="less"))
show(pairwise_t_test(sleep["extra"], sleep["group"], paired=True))
show(p_adjust(c(0.01, 0.04, 0.03, 0.2, 0.011), "hommel"))
