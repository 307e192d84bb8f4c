from rlike import *

mtcars = data("mtcars")
show(summary(regsubsets("mpg ~ .", mtcars, method="seqrep", nvmax=10)))
show(summary(regsubsets("mpg ~ .", mtcars, method="backward", nbest=2)).outmat)
show(summary(regsubsets("mpg ~ .", mtcars, method="forward")).rss)
fits = regsubsets("mpg ~ cyl + disp + hp + wt", mtcars, force_in=4, nbest=2)
show(summary(fits, all_best=False, matrix_logical=True))
show(vcov(fits, 1))
show(summary(regsubsets("mpg ~ wt + hp + qsec", mtcars, intercept=False)).bic)
