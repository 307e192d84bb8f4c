count <- 10
bump <- function() { count <- count + 1; count }
bump(); count
record <- function() { count <<- count + 1; invisible(count) }
record(); count
counter <- function() {
  n <- 0
  function() { n <<- n + 1; n }
}
tick <- counter(); tick(); tick()
d <- head(cars, 2)
doubled <- function() { d$speed <- d$speed * 2; d }
doubled(); d
scaled <- function(x, by = spread) { spread <- sd(x); x / by }
scaled(1:3); scaled(1:3, 2)
greet <- function(name, title) if (missing(title)) name else paste(title, name)
greet("Ada"); greet("Ada", "Dr")
pick <- function(type = c("mean", "median")) { type <- match.arg(type); type }
pick(); pick("med")
apply.to <- function(x, df, t = 2) c(df(x, df, df), t(t))
apply.to(1, 3)
with.fun <- function(x, mean) mean(x)
with.fun(1:3, max); with.fun(1:3, 0)
later <- function(x) helper(val = x)
helper <- function(value, na.rm = FALSE) sum(value, na.rm = na.rm)
later(1:4)
fact <- function(n) if (n <= 1) 1 else n * fact(n - 1)
fact(10)
depth <- function(n) if (n == 0) 0 else 1 + depth(n - 1)
depth(200)
sapply(1:3, function(k) { m <- lm(dist ~ poly(speed, k), cars); AIC(m) })
sapply(c(a = 1, b = 2), helper, na.rm = TRUE)
`%+%` <- function(a, b) paste(a, b)
"x" %+% "y"
a <- b <- 2; a; b
summary(fit <- lm(dist ~ speed, cars))$sigma; coef(fit)
label <- if (a > 1) { note <- "big"; toupper(note) } else "small"
label
set.seed(1)
replicate(2, { x <- rnorm(5); y <- x + rnorm(5); coef(lm(y ~ x)) })
maybe <- function(x) { if (x) return(invisible("quiet")); "loud" }
maybe(TRUE); maybe(FALSE); y <- maybe(TRUE); y
shout <- function(x) print(x)
shout(1)
nothing <- function() NULL
nothing()
paste("is", switch("b", a = "one", b = , c = "two", "other"), switch(2, "x", "y"))
switch("z", a = 1); is.null(switch(3, 1, 2))
tryCatch(stop("went ", "wrong"), error = function(e) conditionMessage(e), finally = cat("done\n"))
tryCatch({ z <- as.numeric("a"); "fine" }, warning = function(w) "warned")
inherits(try(log(-"a"), silent = TRUE), "try-error")
try(stop("unseen"), silent = TRUE)
Reduce(`+`, 1:4, accumulate = TRUE)
sapply(list(1:2, 3:4), `[`, 2)
mapply(function(n.1, n.2) n.1 + n.2, n.2 = 1:2, n.1 = 3:4)
with(cars, helper(val = speed, na.rm = TRUE))
