"""Ported from fisher-larger-tables.R."""

import rlike
from rlike import c, data, dollar, fisher_test, matrix, table

rlike.print(fisher_test(matrix(c(1, 2, 1, 0, 3, 3, 6, 1, 10, 10, 14, 9, 6, 7, 12, 11), 4)))
rlike.print(fisher_test(matrix(c(30, 20, 25, 15, 28, 22, 18, 31, 11), 3)))
rlike.print(dollar(fisher_test(matrix(c(3, 0, 0, 0, 0, 0, 1, 0, 4), 3)), "p.value"))
mtcars = data("mtcars")
rlike.print(dollar(fisher_test(table(mtcars.r.cyl, mtcars.r.carb)), "p.value"))
