fit <- lm(mpg ~ wt + hp, mtcars, subset = cyl > 4)
profile <- MASS::boxcox(fit, data = mtcars[1:20, ], plotit = FALSE)$y
sandwich::NeweyWest(fit, lag = 2.5)
