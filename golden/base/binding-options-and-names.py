import rlike
from rlike import (
    c,
    cbind,
    data,
    data_frame,
    group_by,
    head,
    log,
    matrix,
    rbind,
    rowSums,
    scale,
    seq,
    show,
    table,
    ts,
)

m = matrix(seq(1, 4), 2, dimnames=rlike.list(c("a", "b"), c("x", "y")))
show(cbind(c(p=1, q=2), m))
show(rbind(c(p=1, q=2), m))
u = seq(1, 2)
mtcars = data("mtcars")
d = head(mtcars.r[1:2], 2)
show(rbind(d, d, stringsAsFactors=False))
show(cbind(d, u, log(u), row_names=None))
show(cbind(d, z=c("v", "w"), row_names="z"))
show(cbind(a=u, stringsAsFactors=False))
show(scale(table(a=seq(1, 2), b=seq(1, 2))))
show(scale(ts(cbind(a=seq(1, 3), b=c(2, 5, 6)))))
show(rowSums(m > 1))
# library(dplyr)
show(cbind(group_by(data_frame(g=c(1, 1, 2)), "g"), z=1))
