fact <- function(n) if (n <= 1) 1 else n * fact(n - 1)
print(fact(25), digits = 22)
fact(25) == fact(25) + 1
fact(171)
accumulated <- function(n, so.far) if (n == 0) so.far else accumulated(n - 1, so.far * n)
print(accumulated(30, 1), digits = 22)

fibonacci <- function(a, b, n) {
  for (i in 1:n) {
    following <- a + b
    a <- b
    b <- following
  }
  b
}
print(fibonacci(1, 1, 100), digits = 22)
fibonacci(1, 1, 2000)

state <- 7
draw <- function() state <<- (state * 999331 + 1) %% 99999999977
for (i in 1:6) print(draw(), digits = 15)
power <- 1
while (power + 1 != power) power <- power * 3
print(power, digits = 22)
