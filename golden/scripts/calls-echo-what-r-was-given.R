library(dplyr)
lm(medv ~ rm, data = MASS::Boston)
survival::coxph(survival::Surv(time, status) ~ sex, data = survival::lung, x = T)
lm(mpg ~ wt, data = mtcars %>% filter(cyl > 4) %>% head(10))
lm(mpg ~ wt, data = mtcars[mtcars$cyl != 4 & !(mtcars$am == 1), ])
lm(mpg ~ wt, data = mtcars[-c(1, 2), ], weights = 1 / hp)
lm(data = data.frame(a.b = c(1, 3, 2), y = 1:3), y ~ a.b)
t.test(iris$Sepal.Length[1:20] / iris[["Sepal.Width"]][1:20])
t.test(iris[iris$Species == "setosa", ]$Petal.Length, seq(1, 5))
my.list <- list(first.part = c(1, 4, 2, 6))
shapiro.test((my.list$first.part - 1)^2)
lambda <- c(2, 5, 3, 9)
cor.test(lambda, my.list[[1]] * 2L)
data.frame(lambda, -lambda, lambda > 2)
cbind(lambda, n.k = 1, 2)
table(lambda > 2, dnn = "big")
fit <- aov(mpg ~ wt, mtcars)
summary.lm(fit)$sigma
predict.lm(fit, data.frame(wt = 3))
update(lm(mpg ~ wt, mtcars), . ~ . + hp, data = mtcars[1:20, ], subset = cyl > 4)
f <- mpg ~ wt
f
lm(f, mtcars)
glm(am ~ wt, family = binomial(link = logit), data = mtcars)$call
lm("mpg ~ wt", data = mtcars)
do.call("lm", list(f, data = quote(mtcars)))$rank
