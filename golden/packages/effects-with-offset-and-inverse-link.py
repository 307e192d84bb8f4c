import rlike
from rlike import *

mtcars = data("mtcars")
show(effect("wt", glm("carb ~ wt + hp + offset(log(gear))", poisson, mtcars)))
fit = glm("mpg ~ wt + hp", Gamma, mtcars)
show(summary(effect("wt", fit)))
show(effect("wt", update(fit, ". ~ . + qsec"), typical=median))
rlike.print(effect("wt", fit), type="link")
show(as_data_frame(allEffects(fit)))
show(effect("hp:wt", lm("mpg ~ hp * wt", mtcars), xlevels=rlike.list(wt=c(2.2, 3.2, 4.2))))
