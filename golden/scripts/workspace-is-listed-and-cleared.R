a.b <- 1; lambda <- 2; .hidden <- 3
square <- function(x) x^2
head(cars, 1)
ls()
rm(a.b)
ls()
exists("a.b"); exists("lambda")
rm(list = c("lambda"))
ls()
rm(list = ls())
ls()
head(cars, 1)
data(state)
head(state.abb, 2)
readings <- data.frame(T = c(20, 25), length = c(3, 4), trees = 1:2, Sepal.Width = 5:6)
attach(readings)
T; length; length(length); trees; Sepal.Width
mean(T, na.rm = TRUE)
for (i in 1:2) Sepal.Width <- Sepal.Width + 1
Sepal.Width
detach(readings)
T; dim(trees)
with(cars, plot(speed, dist))
with(cars, cor(speed, dist))
op <- par(mfrow = c(1, 2)); par(op); par("mfrow")
old <- options(digits = 3); pi; options(old); pi
hist(1:4, plot = FALSE)$counts
if (!require(MASS)) install.packages("MASS")
dim(cats)
file.path("a", "b.csv"); basename("a/b.csv"); file.exists("no-such-file")

rm(list = ls())
first.kept <- 1:3
.hidden <- "a"
save.image("all.RData")
rm(first.kept, .hidden)
"first.kept" %in% load("all.RData")
first.kept
