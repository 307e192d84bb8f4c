dummy.coef(aov(breaks ~ wool * tension, warpbreaks))
dummy.coef(lm(Sepal.Length ~ Petal.Length * Species, iris))
hat(as.matrix(trees[, 1:2]))[1:4]
summary.lm(aov(weight ~ group, PlantGrowth))
