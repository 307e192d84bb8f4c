# Time a job as measure.py does, and print its seconds, its peak extra bytes and its answer.
measure <- function(job, budget, min_rounds, max_rounds, digest = identity) {
  heap_bytes <- function(usage, column) sum(usage[, column] * c(56, 8))
  now <- function() unclass(Sys.time())
  before <- heap_bytes(gc(reset = TRUE), "used")
  answer <- job()
  peak <- heap_bytes(gc(full = FALSE), "max used") - before
  times <- numeric()
  while (length(times) < min_rounds || (sum(times) < budget && length(times) < max_rounds)) {
    start <- now()
    job()
    times <- c(times, now() - start)
  }
  cat("\nmeasured:", sprintf("%.17g", c(min(times), peak, as.numeric(unlist(digest(answer))))), "\n")
}
