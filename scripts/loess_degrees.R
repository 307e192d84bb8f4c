# Measure how R approximates the degrees of freedom of a loess fit: Rscript scripts/loess_degrees.R
#
# rlike/numerics/loess/degrees.py gives the form of the approximation. This script fits its
# constants to what loess() reports for random data, and stops unless they reproduce that.
set.seed(1)
n <- 80

measure <- function(degree, predictors) {
  terms <- choose(predictors + max(degree, 1), predictors)
  x <- matrix(runif(n * predictors), n)
  span <- exp(runif(1, log((terms + 2) / n), log(4)))
  fit <- suppressWarnings(loess(rnorm(n) ~ x, span = span, degree = degree, surface = "direct"))
  z <- (sqrt(terms / fit$trace.hat) - sqrt(terms / n)) / (1 - sqrt(terms / n))
  excess <- log((n - c(fit$one.delta, fit$two.delta)) / fit$trace.hat)
  data.frame(case = paste(max(degree, 1), predictors, 1:2), z, excess)
}
settings <- expand.grid(degree = 0:2, predictors = 1:4, round = 1:200)
d <- do.call(rbind, Map(measure, settings$degree, settings$predictors))
d <- subset(d, z > 0.001 & z < 0.999)
cases <- sort(unique(d$case))
own <- outer(d$case, cases, "==")

# The fit is linear but for the knots, which Gauss-Newton steps move from where the third
# differences of `excess` jump.
knots <- c(0.12, 0.2, 0.281, 0.37, 0.453, 0.559, 0.713, 0.875)
for (step in 1:10) {
  past <- pmax(outer(d$z, knots, "-"), 0)
  x <- cbind(own, own * log(d$z), own * log(1 - d$z), outer(d$z, 1:3, "^"), past^2, past^3)
  moved <- tail(lm.fit(cbind(x, past), log(d$excess), tol = 1e-12)$coefficients, 3 * length(knots))
  moved <- matrix(moved, ncol = 3)
  knots <- knots - moved[, 3] / (2 * moved[, 1])
}
fit <- lm.fit(x, log(d$excess), tol = 1e-12)
stopifnot(max(abs(fit$residuals)) < 1e-10)

parts <- rep(c("own", "cubic", "past"), c(3 * length(cases), 3, 2 * length(knots)))
found <- split(fit$coefficients, parts)
as_list <- function(values) sprintf("[%s]", toString(sprintf("%.15g", values)))
entries <- c(
  setNames(apply(matrix(found$own, ncol = 3), 1, as_list), cases),
  cubic = as_list(found$cubic),
  knots = as_list(knots),
  squares = as_list(head(found$past, length(knots))),
  cubes = as_list(tail(found$past, length(knots)))
)
body <- paste0(sprintf('  "%s": %s', names(entries), entries), collapse = ",\n")
writeLines(c("{", body, "}"), "rlike/numerics/loess/degrees.json")
