from rlike import *

warpbreaks = data("warpbreaks")
show(dummy_coef(aov("breaks ~ wool * tension", warpbreaks)))
iris = data("iris")
show(dummy_coef(lm("Sepal.Length ~ Petal.Length * Species", iris)))
trees = data("trees")
show(hat(as_matrix(trees.r[:, 1:2])).r[1:4])
summary_lm = getS3method("summary", "lm")
PlantGrowth = data("PlantGrowth")
show(summary_lm(aov("weight ~ group", PlantGrowth)))
