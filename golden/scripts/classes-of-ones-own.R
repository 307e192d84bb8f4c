interval <- function(x, conf = 0.95) {
  half <- qt(1 - (1 - conf) / 2, length(x) - 1) * sd(x) / sqrt(length(x))
  out <- list(est = mean(x), ci = mean(x) + c(-1, 1) * half)
  class(out) <- "interval"
  out
}
r <- interval(mtcars$mpg)
r
print.interval <- function(x, digits = 3, label = "Estimate", ...) {
  cat(label, round(x$est, digits), "in", format(x$ci, digits = digits), "\n")
  invisible(x)
}
r
print(r, digits = 5)
print(r, lab = "Mean")
r$est <- 20
r[["note"]] <- "edited"
names(r)[3] <- "remark"
r
class(r)
inherits(r, "interval")
is.list(r)
unclass(r)
r[1]
str(r)
lapply(split(mtcars$mpg, mtcars$am), interval)
list(a = 1, b = list(r))
for (each in list(r, 2)) print(each)

summary.interval <- function(object, wide = FALSE, ...) {
  if (wide) return(diff(object$ci))
  cat("An interval\n")
}
summary(r)
summary(r, wide = TRUE)
summary(1:4)
coef.interval <- function(object, ...) object$est
coefficients(r)
confint.interval <- function(object, parm, level = 0.95, ...) c(object$ci, level)
confint(r, lev = 0.9)
format.interval <- function(x, ...) sprintf("[%.1f, %.1f]", x$ci[1], x$ci[2])
format(r)
format(2.5, nsmall = 2)
plot.interval <- function(x, ...) "drawn"
plot(r)
plot(1:3)

area <- function(shape, ...) UseMethod("area")
area.default <- function(shape, ...) stop("not a shape")
area.circle <- function(shape, ...) pi * shape$r^2
area.ring <- function(shape, ...) NextMethod() - pi * shape$hole^2
area.numeric <- function(shape, scale = 1, ...) scale * shape^2
area.data.frame <- function(shape, ...) invisible(prod(dim(shape)))
circle <- structure(list(r = 2), class = "circle")
ring <- structure(list(r = 2, hole = 1), class = c("ring", "circle"))
area(circle)
area(ring)
area(1:2)
area(sc = 2, shape = matrix(1:4, 2))
area(cars)
sapply(list(circle, ring, 3), area)
tryCatch(area("a"), error = function(e) conditionMessage(e))
describe <- function(x) UseMethod("describe")
tryCatch(describe(1), error = function(e) conditionMessage(e))
tryCatch(describe(ring), error = function(e) conditionMessage(e))

print.ring <- function(x, ...) {
  cat("A ring\n")
  NextMethod()
}
ring

celsius <- c(a = 20, b = 25)
attr(celsius, "class") <- "temperature"
celsius
print.temperature <- function(x, ...) cat(paste0(unclass(x), "C"), "\n")
celsius + 1
celsius[1]
celsius > 21
class(celsius) <- NULL
celsius
