# Corners that R's own help pages exercise.
d <- data.frame(a = c("x", "y"))
str(data.frame(d, b = c("u", "v"), stringsAsFactors = TRUE))
L <- list(1:2)
names(L) <- NA
names(as.data.frame(L))
names(transform(data.frame(`a b` = 1, check.names = FALSE), `c d` = 2))
format(data.frame(abcdefg = c("aaa", "b")), justify = "left")
str(pretty(0, min.n = 0))
rep_len(factor(c(a = "A", b = "B")), 3)
rle(letters[1:20])
f <- addNA(factor(c(1, NA, 2, 1)))
is.na(f) <- 3
table(f)
table(f, useNA = "ifany")
str(logLik(lm(dist ~ speed, cars)))
str(list(a = logLik(lm(dist ~ speed, cars))))
size <- ordered(c("low", "medium", "high", NA), levels = c("low", "medium", "high"))
dplyr::between(size, "high", "low")
dplyr::between(c("a", "B", "c"), "a", "z")
dplyr::between(size, size[2], size[3])
tidyr::replace_na(list(1, NULL, NA), list(5))
default <- 1
bquote(function(x, y = .(default)) x + y)
tryCatch(integrate(function(x) max(x, 0.5), 0, 1), error = function(e) "refused")
palette("R3")
palette()
palette("default")
sign_of <- function(x) if (x > 0) "plus" else if (x == 0) "zero" else "minus"
for (value in list(1, 0, NA, NaN, NULL)) {
  print(tryCatch(sign_of(value), error = function(e) "stopped"))
}
x <- NA
tryCatch(if (x + 1 == 2) "yes" else "no", error = function(e) "stopped")
if (!is.na(x) & x > 0) "yes" else "no"
tryCatch(if (x == 1 | x == 2) "yes" else "no", error = function(e) "stopped")
minus <- function(a, b) a - b
minus(cars[1:2, ], cars[3:4, ])
minus(data.frame(a = 1:2), data.frame(b = 3:4))
outer_one <- function() {
  quiet <- function(x) invisible(x)
  quiet(1)
}
outer_one()
library(readr)
cols(a = col_integer(), `b c` = "d", e = "_", f = "f")
cols(a = "D", .default = "c")
cols()
m <- diag(2)
m[1, 2] <- m[2, 1] <- k <- 7
m
v <- w <- c(1, 2)
v[1] <- w[2] <- sum(v) + 1
c(v, w, k)
m[1, 1] <- m[2, 2] <- v[2] <- k <- k + 1
c(m, v, k)
