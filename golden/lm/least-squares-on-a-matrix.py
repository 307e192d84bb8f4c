from rlike import c, data, dollar, lm_fit, lm_wfit, model_matrix, names, show

mtcars = data("mtcars")
X = model_matrix("~ wt + I(2 * wt)", mtcars.r[1:5, :])
y = mtcars.r.mpg.r[1:5]
plain = lm_fit(X, y)
show(names(plain))
show(dollar(plain, "coefficients"))
show(dollar(plain, "effects"))
show(dollar(plain, "fitted.values"))
show(dollar(plain, "assign"))
show(dollar(plain.r.qr, "qr"))
weighted = lm_wfit(X, y, c(1, 2, 0, 1, 3))
show(names(weighted))
show(dollar(weighted, "residuals"))
show(dollar(weighted, "df.residual"))
