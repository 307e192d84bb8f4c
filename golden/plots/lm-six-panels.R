source("drawn.R")
m <- mtcars
fit <- lm(mpg ~ wt + hp, data = m)
panel1 <- diagnostic(fit, 1)
panel2 <- diagnostic(fit, 2)
panel3 <- diagnostic(fit, 3)
panel4 <- diagnostic(fit, 4)
panel5 <- diagnostic(fit, 5)
panel6 <- diagnostic(fit, 6)
plot(fit, which = 5, cook.levels = 0.3, id.n = 1)
contour <- drawn("l", 2)
drawn_titles()[-1]
plot(fit, which = 1, labels.id = m$cyl)
drawn_labels(3)
drawn_titles()[-1]
