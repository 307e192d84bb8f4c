pdf(NULL)
m <- mtcars
h <- hist(m$mpg)
h
heights <- h$density
hist(m$hp, breaks = c(0, 100, 110, 400), right = FALSE, plot = FALSE)
hist(m$disp * 1000, breaks = "FD", plot = FALSE)$breaks
b <- boxplot(hp ~ cyl, data = m)
b
notches <- b$conf
boxplot.stats(c(a = 1, b = 2, c = 3, d = 4, e = 40, f = NA))
boxplot(list(1:3, NULL), plot = FALSE)
barplot(table(m$am, m$cyl), beside = TRUE, plot = FALSE)
barplot(table(m$am, m$cyl), plot = FALSE)
barplot(c(1, 2, 3), width = 1:3, space = c(1, 0, 2), plot = FALSE)
qqnorm(c(a = 1, b = NA, c = 3))$x
pretty(c(0.013, 0.092))
pretty(1234.1)
pretty(c(-1e6, 3e5), n = 10)
ppoints(12)
set.seed(1)
jitter(c(1, 2, 2, 5.5))
jitter(c(0, 0), factor = 2)
jitter(1:3, amount = 0)
