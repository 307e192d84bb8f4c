source("drawn.R")
m <- mtcars
smooth <- loess.smooth(m$wt, m$mpg)$y
quadratic <- loess.smooth(m$hp, m$mpg, span = 1.5, degree = 2, family = "gaussian")$y
tied <- suppressWarnings(loess.smooth(m$cyl, m$mpg))$y
scatter.smooth(m$wt, m$mpg)
drawn_smooth <- c(par("usr"), drawn("l"))
termplot(lm(mpg ~ log(wt) + hp, data = m), terms = 1, partial.resid = TRUE)
drawn_titles()
partial <- drawn("p")
view <- persp(c(1, 2, 4), c(1, 5), matrix(c(3, 1, 4, 1, 5, 9), 3), theta = 30, expand = 0.5)
window <- par("usr")
corner <- unlist(trans3d(1, 5, 9, view))
set.seed(1)
stripchart(mpg ~ am, data = m, method = "jitter", vertical = TRUE)
strip <- c(par("usr"), drawn("p"))
plot(effects::effect("hp", lm(mpg ~ wt + hp, data = m)))
runif(1)
lsfit(c(1, 2, 3, 4), c(1, 3, 2, 6), wt = c(1, 2, 1, 2))
terrain.colors(7)
topo.colors(8)
