zero <- 0; n <- 3
1 / zero; zero / zero; -n / zero
ratio <- function(a, b) a / b
ratio(1, 0); ratio(0, 0) > 1; ratio(c(a = 1, b = 2), 0)
cube.root <- function(x) x^(1/3)
cube.root(-8); cube.root(8)
2^1024; 10^20; 2^53 + 1 == 2^53; 0^-1
flag <- TRUE
!flag; flag + flag; class(flag + flag); -flag
negate <- function(x) !x
negate(TRUE); negate(0); negate(NA); negate(c(TRUE, FALSE))
1 & 2; 0 | 0; NA & FALSE; NA | TRUE
NA && FALSE; NA || TRUE; NA || FALSE; 2 && 3
m <- mean(c(1, NA))
m > 0; m == 1; is.na(m + 1); ifelse(m > 0, "up", "down")
"a" < "B"; 1 == "1"; TRUE == 1
if ("apple" < "Banana") print("collated")
f <- 1
for (i in 1:25) f <- f * i
print(f, digits = 17)
x <- 1
while (is.finite(x)) x <- x * 1e100
x
state <- 7
for (i in 1:5) state <- (1103515245 * state + 12345) %% 2^31
state
v <- 0
for (t in 2:4) v[t] <- v[t - 1] + 1
v
first <- function(x) x[1]
first(5); first("a"); mean(1:4)[1]
(11:17)[(7 / 2):7]
nothing <- NULL
nothing + 1; nothing == 1
5L %/% 2L; 5L / 2L; .Machine$integer.max; .Machine$double.eps
100000L; 100000; nrow(cars) * 2000L

earlier <- function(a, b) if (a < b) a else b
earlier("a", "B")
earlier("10", 2)
