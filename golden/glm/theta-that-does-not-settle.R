library(MASS)
fit <- glm.nb(Days ~ Sex, data = quine, maxit = 2, x = TRUE, y = FALSE)
summary(fit)
fit$th.warn
names(fit)
glm.nb(Days ~ Sex + Age, data = quine, epsilon = 0.01, trace = TRUE)$theta
