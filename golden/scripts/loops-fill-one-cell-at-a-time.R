res <- list(est = numeric(3), se = c())
kept <- res
for (i in 1:3) {
  res$est[i] <- i / 2
  res$se[i] <- i
  res$new[i + 1] <- "a"
  if (i == 2) earlier <- res$est
}
res
kept
earlier

d <- data.frame(x = 1:4, g = factor(c("a", "b", "a", "b")), s = letters[1:4], z = 0)
original <- d
for (i in 1:4) {
  d$x[i] <- d$x[i] * 1.5
  d$y[i] <- i
  if (d$g[i] == "a") d$s[i] <- "A"
  d$g[i] <- "b"
  d[i, "z"] <- d[i, "x"]
  if (i == 2) halfway <- d$z
}
for (i in 2:4) d$x[i] <- d$x[i - 1] + d$y[i]
str(d)
str(original)
halfway
for (i in 4:5) print(d$g[i])

blanked <- function(frame) {
  for (i in 1:2) frame$z[i] <- NA
  frame
}
blanked(d)$z
d$z

# A named argument keeps its name, whichever method takes it.
plot(function(x) dnorm(x), -3, 3, main = "Density")
