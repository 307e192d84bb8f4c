"""Ported from search-without-a-move-keeps-its-terms.R."""

from rlike import class_, data, dollar, lm, names, show, step

mtcars = data("mtcars")
still = step(lm("mpg ~ wt", data=mtcars), trace=0)
show(names(still))
show(class_(dollar(still, "formula")))
moved = step(lm("mpg ~ wt + drat", data=mtcars), trace=0)
show(names(moved))
show(dollar(moved, "formula"))
