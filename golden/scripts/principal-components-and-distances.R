# Principal components and Mahalanobis distances.
library(tibble)
d <- mtcars
prcomp(iris[1:4])
p <- prcomp(USArrests, scale = TRUE)
summary(p)
head(p$x, 2)
p$center
p
mahalanobis(head(d[1:2]), colMeans(d[1:2]), cov(d[1:2]))
optimise(function(p) (p - 1)^2, c(-3, 3))$minimum
