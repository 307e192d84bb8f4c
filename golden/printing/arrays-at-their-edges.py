import rlike
from rlike import *

options(max_print=5)
show(array(seq(1, 24), c(2, 2, 6)))
show(array(seq(1, 24), c(2, 3, 4)))
options(max_print=7)
show(array(seq(1, 8), c(2, 2, 2)))
options(max_print=3)
show(matrix(seq(1, 8), 2))
show(as_data_frame(matrix(seq(1, 8), 2)))
show(matrix(c(seq(1, 1999), 100000.25), 1000))
show(matrix(c(seq(1, 19), NA, -Integer(1000), seq(1, 19)), 20))
show(matrix(c(letters.r[seq(1, 5)], "longer"), 6))
show(data_frame(a=c(NA, "x"), b=1, d=2))
options(max_print=999)
rlike.print(
    matrix(c("a", NA), 2, 2, dimnames=rlike.list(c(NA, "r"), c(NA, "c"))), na_print="-", quote=False
)
rlike.print(setNames(c(1, NA), c(NA, "a")), na_print="-")
rlike.print(matrix(c("a", "bbbbbbb"), 2), right=True)
show(array(0, c(0, 2, 2)))
show(array(0, c(2, 2, 0)))
show(table(größe=c(1, 2), b=c(1, 2)) > 0)
show(as_table(matrix(c(True, False), 2, 2)))
show(as_character(c(2.376523481045495e-13, 2.573507522421695e-09)))
show(as_character(rlike.list(seq(1, 3), "a", c(1.5, 2))))
