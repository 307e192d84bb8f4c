source("drawn.R")
d <- warpbreaks
fit <- aov(breaks ~ wool + tension, data = d)
panel5 <- diagnostic(fit, 5)
drawn_titles()[-1]
