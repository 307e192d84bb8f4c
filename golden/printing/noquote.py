import rlike
from rlike import *

show(noquote(c(a="x", b=NA)))
show(noquote(matrix(letters.r[seq(1, 4)], 2)))
show(noquote(letters).r[seq(2, 3)])
show(noquote("a"))
show(noquote(seq(1, 2)))
rlike.print(noquote(matrix(c("a", "bb"), 2)), right=True)
