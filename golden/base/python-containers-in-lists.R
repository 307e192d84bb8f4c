scores <- list(a = c(1, 2), b = c(3, 5))
sapply(scores, function(v) v * 2)
sapply(scores, function(v) v / sum(v))
scores[["a"]] * 2
mapply(function(v, k) v * k, list(c(1, 2), c(3, 4)), 2:3)
Reduce(function(a, b) a + b, list(c(1, 2), c(3, 4)))
do.call(function(a, b) a + b, list(c(1, 2), c(3, 4)))
do.call(paste, list("a", "b", sep = "-"))
lapply(scores, function(v) list(m = mean(v)))$b$m
list(k = c(1, 2))$k + 1
list(c(1, 2), b = "x")
list()
mean(c(1, 2, 6))
as.Date("2020-03-01") + 7
as.Date(c("2020-03-08", "2020-03-02")) - as.Date("2020-03-01")
matrix(1:2, 2, dimnames = list(NULL, "x"))
