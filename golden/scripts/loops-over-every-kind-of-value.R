for (word in "whole") print(word)
for (k in 3) print(k)
for (column in head(cars, 2)) print(column)
for (cell in matrix(1:4, 2)) cat(cell, "")
cat("\n")
for (level in factor(c("b", "a"))) print(level)
for (item in list(1, "a", NULL, 1:2)) print(item)
for (never in NULL) print("no")
for (i in 1:0) print(i)
for (value in c(a = 1, b = NA)) print(value)
for (f in list(mean, function(x) -1)) print(f(1:3))
total <- 0
for (i in 1:10) {
  if (i %% 2 == 0) next
  if (i > 7) break
  total <- total + i
}
total
repeat {
  total <- total - 5
  if (total < 0) break
}
total
grown <- c()
for (i in 1:3) grown[i] <- i^2
grown
rows <- NULL
for (i in 1:2) rows <- rbind(rows, c(i, i / 2))
rows
results <- data.frame()
for (k in 1:2) results <- rbind(results, data.frame(k = k, r2 = summary(lm(dist ~ poly(speed, k), cars))$r.squared))
results
out <- data.frame(a = numeric(0), b = numeric(0))
for (i in 1:2) out[i, ] <- c(i, i * 10)
out
fits <- vector("list", 2)
for (v in c("wt", "hp")) fits[[v]] <- lm(as.formula(paste("mpg ~", v)), data = mtcars)
fits$hp
for (f in c(mpg ~ wt, mpg ~ hp)) print(coef(lm(f, mtcars)))

first.day <- as.Date("2024-02-28")
for (day in first.day:(first.day + 1)) print(day)
factor(c("a", "b")):factor(c("u", "v"))
