# ISLR's chapter 6 lab gives predict() a method for best subsets.
library(leaps)
predict.regsubsets <- function(object, newdata, id, ...) {
  form <- as.formula(object$call[[2]])
  mat <- model.matrix(form, newdata)
  coefi <- coef(object, id = id)
  mat[, names(coefi)] %*% coefi
}
set.seed(1)
folds <- sample(rep(1:4, length = nrow(swiss)))
cv.errors <- matrix(NA, 4, 3, dimnames = list(NULL, paste(1:3)))
for (j in 1:4) {
  best.fit <- regsubsets(Fertility ~ ., data = swiss[folds != j, ], nvmax = 3)
  for (i in 1:3) {
    pred <- predict(best.fit, swiss[folds == j, ], id = i)
    cv.errors[j, i] <- mean((swiss$Fertility[folds == j] - pred)^2)
  }
}
apply(cv.errors, 2, mean)
sapply(1:2, function(k) predict(best.fit, new = swiss[1:2, ], k))
sapply(list(best.fit), predict, swiss[1:2, ], id = 1)
with(swiss, predict(best.fit, swiss[3, ], 2))
predict.regsubsets(best.fit, swiss[4, ], 2)

# Other classes still go to R's methods, abbreviations and all.
fit <- lm(dist ~ speed, cars)
predict(fit, new = data.frame(speed = 10), se = TRUE)$se.fit

# A method may mask R's own, except where R's code makes the call.
nobs.lm <- function(object, ...) "mine"
nobs(fit)
sapply(list(fit), nobs)
rm(nobs.lm)
nobs(fit)

# Implicit classes count.
median.matrix <- function(x, ...) apply(x, 2, median)
median(diag(3))

# These only look like methods.
sum.sq <- function(x) sum(x^2)
cor.matrix <- function(x) "mine"
summary.stats <- function(x) c(mean = mean(x))
sum.sq(1:3)
cor(1:3, c(1, 2, 4))
summary.stats(1:3)

# This one is a method, though few would mean it so.
peak <- function(x) {
  log.density <- function(d) max(log(d$y))
  c(log.density(density(x)), log(density(x)), log(1))
}
peak(cars$speed)
