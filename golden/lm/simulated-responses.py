from rlike import data, lm, na_exclude, runif, set_seed, show, simulate

set_seed(1)
mtcars = data("mtcars")
show(simulate(lm("mpg ~ wt", mtcars.r[1:4, :], weights="hp"), 2))
airquality = data("airquality")
show(simulate(lm("Ozone ~ Wind", airquality.r[1:6, :], na_action=na_exclude)))
show(runif(1))
