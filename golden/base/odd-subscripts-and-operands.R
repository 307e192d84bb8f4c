x <- c(a = 1.5, b = NA, c = -3, d = 4)
m <- matrix(1:6, 2, dimnames = list(c("r", "s"), c("u", "v", "w")))
x[c(TRUE, NA)]
x[c("a", "z")]
m[c(1, NA), ]
m[0, 1]
m[cbind(c(1, 0, NA), 1)]
replace(x, 6, 1)
replace(x, c("z", "z"), 1:2)
replace(1:2, c(FALSE, FALSE, FALSE), 9)
replace(m, m > 4, 0.5)
replace(as.Date("2020-01-01"), 2, "2021-02-03")
list(1, 4:6)[[c(2, 2)]]
c(5, -5, Inf) %% c(Inf, Inf, 2)
c(1, 0.3) %/% 0.1
c(NA, 1, -8, 0, -Inf, -2)^c(0, NA, 1 / 3, -1, 0.5, Inf)
cummax(c(1, NaN, NA, 3))
factor(c(TRUE, FALSE), levels = c(0, 1))
round(c(0.15, 2.675, 1e15 + 0.5, -0.05, NA, NaN), 1)
