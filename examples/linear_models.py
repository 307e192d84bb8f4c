"""A first course in linear models, on penguins, state.x77 and mtcars.

It prints what the same steps print in R, and draws its plots into Rplots.pdf.
"""

import rlike
from rlike import *

# ---- Columns and their classes ----
mtcars = data("mtcars")
d = head(mtcars, 5)
d["size"] = factor(if_else(d.r.wt > 3, "heavy", "light"))
show(d.r.size)
show(class_(d["size"]))
show(class_(d["wt"]))
show(class_(d))
show(d)

# ---- Missing values spread through arithmetic, but lm leaves their rows out ----
penguins = data("penguins")
x = penguins.r.bill_length_mm
y = penguins.r.body_mass_g
show(c(slope=cov(x, y) / var(x), centre=mean(x)))
show(mean(x, na_rm=True))
show(lm("y ~ x"))

par(mfrow=c(1, 2))
hist(y, main="Body mass", xlab="Grams")
boxplot("body_mass_g ~ species", data=penguins, col=c("orange", "purple", "cyan4"))
par(mfrow=c(1, 1))

# ---- Least squares by hand, on the complete rows ----
complete = drop_na(penguins)
x = complete.r.bill_length_mm
y = complete.r.body_mass_g
b1 = cov(x, y) / var(x)
b0 = mean(y) - b1 * mean(x)
show(c(intercept=b0, slope=b1))

e = y - (b0 + b1 * x)
n = length(x)
s = sqrt(rlike.sum(e**2) / (n - 2))
se = s / sqrt(rlike.sum((x - mean(x)) ** 2))
show(se)
show(b1 / se)
show(pt(rlike.abs(b1 / se), df=n - 2, lower_tail=False))
show(qt(0.995, 328))

plot(x, y, xlab="Bill length (mm)", ylab="Body mass (g)")
abline(b0, b1, col="red", lwd=2)

# ---- The same by the normal equations ----
women = data("women")
X = cbind(rep(1, nrow(women)), women["height"])
show(head(X))
show(t(X) @ X)
show(solve(t(X) @ X))
show(solve(t(X) @ X) @ t(X) @ women.r.weight)
show(diag(X @ solve(t(X) @ X) @ t(X)))  # the leverages
show(class_(X))

# ---- lm, and what a fit holds ----
fit = lm("body_mass_g ~ bill_length_mm", data=penguins)
show(summary(fit))
show(names(fit))
show(fit.coefficients)
show(fit.rank)
show(fit.df)  # short for df.residual, as in R
show(coefficients(fit))
show(confint(fit))
show(head(fitted(fit)))
show(head(residuals(fit)))

# ---- Prediction, at the points that R's generator draws from this seed ----
set_seed(7)
fresh = rnorm(10, 44, 5.5)
show(fresh)
predicted = predict(fit, newdata=data_frame(bill_length_mm=fresh))
show(predicted)

bills = seq(30, 60)
limits = predict(fit, newdata=data_frame(bill_length_mm=bills), interval="prediction")
plot("body_mass_g ~ bill_length_mm", data=penguins, col="grey50")
matlines(bills, limits, lty=c(1, 2, 2), col="blue")
points(fresh, predicted, pch=19, col="red")
legend("topleft", c("Fit", "95% prediction limits"), lty=c(1, 2), col="blue", bty="n")

# ---- Transformed terms ----
show(summary(lm("log(body_mass_g) ~ log(bill_length_mm)", data=penguins)))
show(summary(lm("body_mass_g ~ bill_length_mm + I(bill_length_mm^2)", data=penguins)))
quadratic = lm("body_mass_g ~ poly(bill_length_mm, degree = 2, raw = TRUE)", data=penguins)
show(summary(quadratic))

plot("body_mass_g ~ bill_length_mm", data=penguins, main="A quadratic")
curve("predict(quadratic, data.frame(bill_length_mm = x))", add=True, col="red")

# ---- Several predictors ----
state_x77 = data("state.x77")
states = select(as_tibble(state_x77), "Murder", "Population", "Illiteracy", "Income", "Frost")
show(states)
show(cov(states))
show(cor(states))
scatterplotMatrix(states)
show(summary(lm("Murder ~ .", data=states)))

# Every column but one, and every row but Alaska's.
states = as_data_frame(state_x77)
fit = lm("sqrt(Murder) ~ . - Area", data=states.r[-2, :])
show(summary(fit))
show(rlike.sum(residuals(fit) ** 2))
show(sigma(fit))

# ---- Interactions ----
show(coef(lm("mpg ~ hp:wt", data=mtcars)))
show(coef(lm("mpg ~ hp * wt", data=mtcars)))
show(coef(lm("mpg ~ (hp + wt)^2", data=mtcars)))
show(coef(lm("mpg ~ (hp * wt) - hp", data=mtcars)))
show(lm(formula="mpg ~ hp + wt + hp * wt", data=mtcars))

cars3 = select(as_tibble(mtcars), "mpg", "hp", "wt")
show(cor(cars3))
pairs(cars3)
fit = lm("mpg ~ hp + wt + hp:wt", data=cars3)
show(summary(fit))
by_weight = effect("hp:wt", fit, xlevels={"wt": c(2.2, 3.2, 4.2)})
show(by_weight)
plot(by_weight, multiline=True)
