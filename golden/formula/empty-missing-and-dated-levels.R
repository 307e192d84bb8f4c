d <- data.frame(y = mtcars$mpg, e = rep(c("", "a"), 16))
lm(y ~ e - 1, d)
d$n <- factor(rep(c("a", "b", NA, "c"), 8), exclude = NULL)
fit <- lm(y ~ n, d)
fit
predict(fit, d[1:4, ])
d$day <- as.Date("2020-01-01") + mtcars$hp
dated <- lm(y ~ day, d)
predict(dated, data.frame(day = as.Date("2021-01-01")))
attr(terms(dated), "dataClasses")
