from rlike import *

mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp", mtcars, weights="gear - 3")
show(bptest(fit))
show(gqtest(fit))
show(bgtest(fit))
show(ncvTest(fit))
show(powerTransform(fit))
bare = lm("mpg ~ wt + hp - 1", mtcars)
show(waldtest(bare))
show(lrtest(bare))
