pdf(NULL)
side_by_side <- function(x) {
  old <- par(mfrow = c(1, 2))
  on.exit(par(old))
  if (length(x) < 2) return("too few")
  plot(x, main = substitute(n == count, list(count = length(x))))
  print(par("mfrow"))
  hist(x, n = 3, prob = TRUE, lab = TRUE)$counts
}
side_by_side(1)
side_by_side(cars$dist)
par("mfrow")
plot(dist ~ speed, data = cars, xlim = c(0, max(speed)), frame = FALSE)
par("usr")
par(c("xaxp", "plt", "cxy"))
boxplot(len ~ supp, data = ToothGrowth, horizontal = TRUE, pars = list(boxwex = 0.3))
par("usr")
identify(1, 1)
