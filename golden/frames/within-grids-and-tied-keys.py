import rlike
from rlike import *

cars = data("cars")
show(within(head(cars, 3), "{ a <- speed * 2; dist[1] <- 0; speed <- NULL }"))
rlike.str(expand_grid(Named("a", seq(1, 2)), Named("b", c(0.5, 10)), c("u", "v")))
rlike.str(na_omit(head(data("airquality"))))
show(stack(head(cars, 2)))
show(merge(data("mtcars").r[1:14, c(2, 1)], data_frame(cyl=c(8, 4, 4, 5), j=seq(1, 4)), all=True))
show(aggregate(". ~ Species", data("iris"), mean))
