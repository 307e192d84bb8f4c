# The noise is drawn before x is.
simulate_y <- function(x, n = 4) {
  noise <- rnorm(n)
  y <- 2 * x + noise
  coef(lm(y ~ x))
}
set.seed(1)
simulate_y(runif(4))
simulate_y(1:4)

seeded <- function(x, seed) {
  set.seed(seed)
  t.test(x)
}
seeded(rnorm(5), 2)

shifted <- function(n, x = runif(n)) rnorm(n) + x
shifted(2)
second_first <- function(a, b) b - a
second_first(runif(1), runif(1))
either <- function(use, x) if (use) x else 0
either(FALSE, runif(1))
runif(1)
straight <- function(x) mean(x) + rnorm(1)
straight(rnorm(3))

noisy <- function() {
  cat("fitting\n")
  1
}
report <- function(result) {
  cat("Report\n")
  result + 1
}
report(noisy())

describe <- function(x, label = deparse(substitute(x))) cat(label, "has mean", mean(x), "\n")
describe(mtcars$wt*2)
my.values <- 1:3
describe(my.values)
describe(my.values, "it")

rmse <- function(actual, predicted, unused) sqrt(mean((actual - predicted)^2))
rmse(1:3, 3:1)
level <- function(conf = 0.95, df = conf * 10) c(missing(conf), missing(df), conf, df)
level()
level(0.95)
level(df = 1)

# A default is worked out from what its variables hold by then.
spread <- function(x, se = sd(x), weights = stop("no weights")) {
  if (anyNA(x)) {
    x <- x[!is.na(x)]
    se
  } else weights
}
spread(c(1, 2, NA))

# ifelse() evaluates only the branches that it needs.
for (i in 1:3) print(ifelse(runif(1) < 0.5, rnorm(1), rexp(1)))
ifelse(c(a = TRUE, b = NA), no = rnorm(2), yes = 1L)
ifelse(c(TRUE, FALSE), rnorm(2), runif(2))
heads <- 0
for (i in 1:3) ifelse(i > 1, heads <- heads + 1, print("tails"))
heads
fact <- function(n) ifelse(n <= 1, 1, n * fact(n - 1))
fact(5)

# The new values are drawn before their places, and a mean before its sd.
y <- rnorm(5)
y[sample(5, 2)] <- rnorm(2, 10)
y
rnorm(2, sd = runif(1), mean = runif(1))
