# Fisher beyond 2 x 2, Friedman, Fligner and pairwise Wilcoxon.
library(tibble)
d <- mtcars
fisher.test(table(d$cyl, d$am))
fisher.test(d$gear, d$carb)$p.value
fisher.test(matrix(c(30, 20, 10, 25, 25, 22), 3))$p.value
friedman.test(matrix(c(1, 2, 2, 2, 3, 1, 3, 1, 2, 1, 3, 2), 4, byrow = TRUE))
with(sleep, friedman.test(extra, group, ID))
fligner.test(mpg ~ cyl, d)
pairwise.wilcox.test(d$mpg, d$cyl, exact = FALSE)
pairwise.wilcox.test(c(1.1, 2.2, 5.3, 4.4, 3.5, 9.6, 7.7, 8.8, 6.9), gl(3, 3), p.adjust.method = "BH")
summary(t.test(d$mpg))
