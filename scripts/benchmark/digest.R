# A few numbers that depend on a result's size, NAs, values and their order. R and rlike both run it.
digest <- function(value) {
  if (is.list(value)) return(c(length(value), unlist(lapply(head(as.list(value), 20), digest))))
  if (is.character(value)) value <- match(value, unique(value)) + nchar(value, keepNA = FALSE)
  value <- as.numeric(value)
  weights <- seq_along(value) %% 7 + 1
  log1p(c(length(value), sum(is.na(value)), sum(abs(value) * weights, na.rm = TRUE)))
}
