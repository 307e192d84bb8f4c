set.seed(1)
# An argument is skipped by an early return, or by a loop that never runs.
early <- function(done, x) {
  if (done) return(0)
  x
}
early(TRUE, rnorm(1))
repeated <- function(times, x) for (i in seq_len(times)) cat(x, "\n")
repeated(0, rnorm(1))
runif(1)

# The function draws by way of an argument, of sapply, and of a package's name.
with_errors <- function(draw, x) draw(2) - x
with_errors(rnorm, runif(2))
mapped <- function(x) sapply(c(1, 1), rnorm) - x
mapped(runif(2))
qualified <- function(x) stats::rnorm(1) - x
qualified(stats::runif(1))
(function(x) rnorm(1) - x)(runif(1))

# A promise is handed on, and piped in.
inner <- function(x) rnorm(1) - x
outer_one <- function(z) inner(z)
outer_one(runif(1))
library(dplyr)
piped <- function(x, k) rnorm(1) - k * x
runif(1) %>% piped(2)

# Once one argument waits, so must another that is drawn after it.
pair <- function(a, b) a - b
pair(runif(1), runif(1))
tryCatch(pair(stop("no value"), 1), error = function(e) conditionMessage(e))

# Changes to outer variables.
calls <- 0
count <- function() calls <<- calls + 1
counted <- function(x) {
  count()
  x
}
counted(calls * 10)
first <- function(a, b) a
first(1, count())
calls

# Code that a function runs under its own settings or handlers.
briefly <- function(code) {
  old <- options(digits = 3)
  on.exit(options(old))
  code
}
briefly(format(pi))
briefly(print(pi))
caught <- function(code) tryCatch(code, warning = function(w) "warned")
caught(sqrt(-1))
quietly <- function(code) suppressWarnings(code)
quietly(cat(as.numeric("a"), "\n"))

# A default that is mentioned before it is used.
average <- function(x, n = length(x), verbose = FALSE) {
  if (verbose) cat(n, "values\n")
  x <- x[!is.na(x)]
  sum(x) / n
}
average(c(1, 3, NA))
average(c(1, 3, NA), verbose = TRUE)

# A variable that the script cannot see hides a data set.
assign(paste0("wo", "men"), 3)
women
str(.Machine[1:14])

# A failed assignment leaves what an earlier round, or the top level, gave the variable.
root <- -1
roots <- function(values) {
  for (v in values) {
    try(suppressWarnings({
      stopifnot(v > 0)
      root <- sqrt(v)
    }), silent = TRUE)
    cat(root, "\n")
  }
}
roots(c(0, 4, 0))
