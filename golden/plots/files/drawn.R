# Read back what was drawn, from the device's display list. drawn.py does the same for rlike.
pdf(NULL)
dev.control("enable")

drawing_calls <- function(name) {
  calls <- lapply(recordPlot()[[1]], \(item) as.list(item[[2]]))
  lapply(Filter(\(call) is.list(call[[1]]) && identical(call[[1]]$name, name), calls), `[`, -1)
}

# The x and then the y of the finite points in each set of points, or in each line with a bend.
drawn <- function(type, which = TRUE) {
  sets <- Filter(\(call) call[[2]] %in% type && length(call[[1]]$x) > 2, drawing_calls("C_plotXY"))
  unname(unlist(lapply(sets[which], \(call) {
    known <- is.finite(call[[1]]$x + call[[1]]$y)
    as.double(c(call[[1]]$x[known], call[[1]]$y[known]))
  })))
}

# The heights of the first sloping reference line at the two sides of the plot.
drawn_line <- function() {
  line <- Filter(\(call) !is.null(call[[1]]), drawing_calls("C_abline"))[[1]]
  unname(line[[1]] + line[[2]] * par("usr")[1:2])
}

drawn_labels <- function(count) {
  as.character(tail(unlist(lapply(drawing_calls("C_text"), `[[`, 2)), count))
}

# The main title and the two axis labels.
drawn_titles <- function() {
  vapply(c(1, 3, 4), \(i) paste(unlist(lapply(drawing_calls("C_title"), `[[`, i)), collapse = ""), "")
}

# Draw one diagnostic plot and print its labelled rows. Gives its limits, points, and line or smooth.
diagnostic <- function(fit, which) {
  plot(fit, which = which)
  print(drawn_labels(3))
  if (which == 4) return(par("usr"))
  points <- drawn("p")
  c(par("usr"), points, if (which == 2) drawn_line() else tail(drawn("l", 1), length(points) / 2))
}
