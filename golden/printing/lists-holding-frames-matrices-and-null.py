from rlike import *

cars = data("cars")
show(
    dict(
        top=head(cars, 2), m=diag(2), nothing=None, **{"two words": c("a", "b")}, empty=character(0)
    )
)
show(strsplit(c("a b", "c", ""), " "))
show(lapply(seq(1, 2), lambda i: dict(k=i, half=i / 2)))
