X <- model.matrix(~ wt + I(2 * wt), mtcars[1:5, ])
y <- mtcars$mpg[1:5]
plain <- lm.fit(X, y)
names(plain)
plain$coefficients
plain$effects
plain$fitted.values
plain$assign
plain$qr$qr
weighted <- lm.wfit(X, y, c(1, 2, 0, 1, 3))
names(weighted)
weighted$residuals
weighted$df.residual
