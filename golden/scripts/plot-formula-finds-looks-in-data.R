plot(mpg ~ wt, data = mtcars, col = cyl, pch = ifelse(am == 1, 19, 1), subset = hp < 200)
text(mpg ~ wt, data = mtcars, labels = gear, pos = 3)
par("usr")
hist(mtcars$mpg, prob = TRUE)
boxplot(mtcars$mpg, plot = FALSE)$n
dev.off()
