import datetime

import numpy as np

import rlike
from rlike import *

scores = dict(a=[1, 2], b=(3, 5))
show(sapply(scores, lambda v: v * 2))
show(sapply(scores, lambda v: v / rlike.sum(v)))
show(getElement(scores, "a") * 2)
show(mapply(lambda v, k: v * k, [[1, 2], [3, 4]], seq(2, 3)))
show(Reduce(lambda a, b: a + b, [[1, 2], [3, 4]]))
show(do_call(lambda a, b: a + b, [[1, 2], [3, 4]]))
show(do_call(paste, ["a", "b", Named("sep", "-")]))
show(lapply(scores, lambda v: dict(m=mean(v))).b.m)
show(rlike.list(k=[1, 2]).k + 1)
show([[1, 2], Named("b", "x")])
show({})
show(mean(dict(a=1, b=2, c=6).values()))
show(as_Date("2020-03-01") + datetime.timedelta(days=7))
show(c(np.timedelta64(7, "D"), datetime.timedelta(days=1)))
show(matrix(seq(1, 2), 2, dimnames=(None, "x")))
