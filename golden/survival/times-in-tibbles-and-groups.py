import rlike
from rlike import Surv, c, glimpse, rep, seq, show, split, tibble

y = Surv(c(1, 10.5, 3, 4, 5, 6, 7, 8, 9, 10, 11, 200), rep(c(1, 0), 6))
rlike.str(y)
show(split(y, c(1, 2)))
show(tibble(id=seq(1, 3), y=y.r[1:3]))
glimpse(tibble(y=y))
