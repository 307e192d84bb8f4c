source("drawn.R")
d <- warpbreaks
fit <- aov(breaks ~ wool + tension, data = d)
plot(fit, which = 5)
limits5 <- par("usr")
points5 <- drawn("p")
smooth5 <- drawn("l", 1)
drawn_labels(3)
drawn_titles()[-1]
