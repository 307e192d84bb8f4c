from rlike import *

mtcars = data("mtcars")
quakes = data("quakes")
long = dwtest(
    lm("mpg ~ wt + hp + qsec + drat + disp + cyl + gear + carb + am + vs + I(wt^2)", data=mtcars)
)
show(long)
f = "mpg ~ wt"
show(dwtest(f, data=mtcars, order_by=rownames(mtcars)))
show(dwtest(f, data=mtcars, order_by="~factor(cyl)"))
show(dwtest(f, data=mtcars, order_by=c(NA, mtcars.r.hp.r[-1])))
coarse = dwtest(f, data=mtcars, iterations=1, tol=0.5)
show(coarse)
show(dwtest("mpg ~ scale(wt) - 1", data=mtcars).p_value)
for n in seq(3, 6):
    show(dwtest(f, data=mtcars.r[1:n, :], exact=n != 4).p_value)
fallback = dwtest("depth ~ mag", data=quakes.r[1:200, :], exact=True)
show(fallback)
