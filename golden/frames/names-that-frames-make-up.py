import rlike
from rlike import (
    NA,
    I,
    Inf,
    Integer,
    as_data_frame,
    as_matrix,
    as_written,
    c,
    data,
    data_frame,
    dim,
    expand_grid,
    head,
    merge,
    names,
    rbind,
    replace,
    scale,
    seq,
    show,
    table,
)

show(
    names(
        as_data_frame(
            rlike.list(
                c(1.5, 2),
                c("a", "b"),
                c(a=1, b=2),
                seq(3, 4),
                c(Integer(2), Integer(5)),
                c(NA, -Inf),
            )
        )
    )
)
show(names(as_data_frame(as_written(rlike.list(seq(1, 200) + 0.5), "list((1:200) + 0.5)"))))
show(data_frame(a=rlike.list(1, 2), b=3))
show(rbind(data_frame(), seq(1, 2)))
show(as_data_frame(table(**{"blood type": c("A", "B")}, Freq=c(1, 1)), responseName="in all"))
mtcars = data("mtcars")
show(data_frame(m=I(as_matrix(head(mtcars.r[1:2], 2)))))
rlike.str(expand_grid(b=c(True, NA)))
show(merge(data_frame(a=c(10, 9)), data_frame(a=c("10", "9"), w=seq(1, 2))))
cars = data("cars")
d = head(cars, 3)
d = replace(d, "speed", scale(d.r["speed"]))
show(dim(d.r.speed))
