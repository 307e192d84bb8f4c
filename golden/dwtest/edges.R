library(lmtest)
long <- dwtest(lm(mpg ~ wt + hp + qsec + drat + disp + cyl + gear + carb + am + vs + I(wt^2), data = mtcars))
long
f <- mpg ~ wt
dwtest(f, data = mtcars, order.by = rownames(mtcars))
dwtest(f, data = mtcars, order.by = ~ factor(cyl))
dwtest(f, data = mtcars, order.by = c(NA, mtcars$hp[-1]))
coarse <- dwtest(f, data = mtcars, iterations = 1, tol = 0.5)
coarse
# The constant is a residual direction here, and its zero eigenvalue is left out.
dwtest(mpg ~ scale(wt) - 1, data = mtcars)$p.value
for (n in 3:6) print(dwtest(f, data = mtcars[1:n, ], exact = n != 4)$p.value)
fallback <- dwtest(depth ~ mag, data = quakes[1:200, ], exact = TRUE)
fallback
