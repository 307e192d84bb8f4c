# Time a job as measure.py does, and print its seconds, its peak extra bytes and its answer.
measure <- function(job, budget, max_rounds) {
  heap_bytes <- function(usage, column) sum(usage[, column] * c(56, 8))
  before <- heap_bytes(gc(reset = TRUE), "used")
  answer <- job()
  peak <- heap_bytes(gc(), "max used") - before
  times <- numeric()
  while (sum(times) < budget && length(times) < max_rounds) {
    start <- unclass(Sys.time())
    job()
    times <- c(times, unclass(Sys.time()) - start)
  }
  cat("\n", sprintf("%.17g", c(median(times), peak, as.numeric(unlist(answer)))))
}
