f <- as.formula("y ~ x + log(z)")
format(f)
paste(f)
print(1:20, width = 20)
print(data.frame(a = 1:2, b = c("x", NA)), print.gap = 3)
paste(list(c(a = 1, b = 2), c("a\"", NA), list(x = 1), NULL, 1:3))
x <- 1:3
attr(x, "unit") <- "cm"
attr(x, "parts") <- list(a = 1, b = list(k = 2))
x
list(first = x)
