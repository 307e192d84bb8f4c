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
