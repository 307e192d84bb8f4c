import rlike
from rlike import *

warpbreaks = data("warpbreaks")
fit = aov("breaks ~ wool * tension", warpbreaks)
show(model_tables(fit, "means", se=True))
rlike.print(model_tables(fit), digits=3)
npk = data("npk")
show(model_tables(aov("yield ~ block + N * P", npk), "means"))
mtcars = data("mtcars")
show(model_tables(aov("mpg ~ factor(cyl) * factor(am)", mtcars), "means"))
weighted = aov("mpg ~ factor(cyl)", mtcars, weights="wt")
show(model_tables(weighted, "means"))
show(TukeyHSD(weighted, conf_level=0.975))
