library(lmtest)
library(palmerpenguins)
birds <- dwtest(lm(body_mass_g ~ bill_length_mm + species, data = penguins))
birds
states <- as.data.frame(state.x77)
lives <- dwtest(`Life Exp` ~ Murder + `HS Grad` + Frost, data = states, alternative = "two.sided")
lives
fit <- lm(mpg ~ wt + hp, data = mtcars)
exact <- dwtest(fit)
exact
approximate <- dwtest(fit, exact = FALSE, alternative = "less")
approximate
names(exact)
