lowess(cars)
lowess(faithful$waiting, faithful$eruptions, f = 0.1)$y
lowess(lh, delta = 3)
lowess(1:10, 2 * (1:10))$y
lowess(mtcars$cyl, mtcars$mpg, f = 0.2)$y
lowess(rivers, f = 0.05, iter = 5)$y
lowess(1, 2)
lowess(c(1, 1, 1), 1:3)$y
lowess(iris[, 3:4], f = 0.3)$y
