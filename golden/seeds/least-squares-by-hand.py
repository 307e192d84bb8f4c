import rlike
from rlike import *

penguins = data("penguins")
penguins = drop_na(penguins)
x = penguins.r.bill_length_mm
y = penguins.r.body_mass_g
b1 = cov(x, y) / var(x)
b0 = mean(y) - b1 * mean(x)
show(c(intercept=b0, slope=b1))
e = y - (b0 + b1 * x)
n = length(x)
s = sqrt(rlike.sum(e**2) / (n - 2))
se = s / sqrt(rlike.sum((x - mean(x)) ** 2))
show(se)
show(b1 / se)
show(pt(rlike.abs(b1 / se), df=n - 2, lower_tail=False))
show(qt(0.995, 328))
