import rlike
from rlike import *

d = data_frame(n=c(1.5, 2, NA), g=factor(c("u", "v", "u")))
women = data("women")
mtcars = data("mtcars")
show(rbind(d.r[2:3, :], d.r[2:3, :]))
show(rbind(a=d.r[1:2, :], b=d.r[3, :]))
show(rbind(d, data_frame(g="z", n=1)).r.g)
show(rbind(women.r[1:2, :], total=c(7, 8)))
show(rbind(mtcars.r[1:2, 1:2], total=c(7, 8)))
show(rbind(data_frame(), c(1, 2)))
show(cbind(d, Named("z", 1), d["n"]))
show(as_matrix(d))
show(is_na(d))
show(rlike.round(mtcars.r[1:2, 5:7], 1))
show(with_(dict(w=women.r[1:2, :]), "w / c(1, 2) > 50"))
