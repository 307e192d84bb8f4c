from rlike import *

mtcars = data("mtcars")
set_seed(14)
show(chisq_test(mtcars["cyl"], mtcars["gear"], simulate_p_value=True, B=499))
show(chisq_test(matrix(c(6, 4, 3, 7, 5, 9), 2), simulate_p_value=True))
show(chisq_test(c(3, 9, 5), p=c(0.3, 0.4, 0.3), simulate_p_value=True))
show(runif(1))
