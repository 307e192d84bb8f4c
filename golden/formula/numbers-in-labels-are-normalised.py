from rlike import *

mtcars = data("mtcars")
f = as_formula(
    "mpg~I(wt*1000.0)+I(hp/1e5)+I(disp^.50)+I(qsec*0.0001)+I(drat-2L)+log(carb,base=10)+I(gear*123456)"
)
show(f)
show(coef(lm(f, data=mtcars)))
