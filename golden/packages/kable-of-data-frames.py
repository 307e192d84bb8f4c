from rlike import *

iris = data("iris")
mtcars = data("mtcars")
show(kable(head(iris, 4)))
show(kable(head(mtcars, 3), digits=1, caption="First three cars"))
show(
    kable(
        data_frame(item=c("bolt", NA, "washer"), cost=c(1234.5, 0.25, NA)),
        col_names=c("Item", "Unit cost"),
        align="cr",
    )
)
