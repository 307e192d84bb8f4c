f <- factor(c("a", "b", "c", NA))
contrasts(f) <- contr.sum(3)
parts <- list(
  x = c(NA, NaN, 1.5), s = c("NA", NA, "é"), f = f, day = as.Date(c("2020-01-01", NA)),
  m = scale(matrix(1:4, 2)), rows = cars[c(3, 1), ], none = NULL
)
saveRDS(parts, "parts.rds")
readRDS("parts.rds")
save(f, file = "f.RData")
print(load("f.RData"))
out <- data.frame(x = c(1 / 3, 1e5, 1e15, 1.2e-4, NA), s = c("a,b", "q\"", "", NA, "z"))
readr::write_csv(out, "out.csv")
readLines("out.csv")
read.table(textConnection(readLines("out.csv", n = 3)), sep = ",", header = TRUE)
