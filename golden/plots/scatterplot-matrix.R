source("drawn.R")
suppressMessages(library(car))
m <- mtcars
scatterplotMatrix(~mpg + wt, data = m)
smooth <- drawn("l", 3)
envelope <- drawing_calls("C_polygon")[[2]][[2]]
heights <- adaptiveKernel(m$wt)$y
shape <- ((heights - min(heights)) / diff(range(heights)))[seq(1, 500, 5)]
