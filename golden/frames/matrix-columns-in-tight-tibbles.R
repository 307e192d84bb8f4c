library(tibble)
library(broom)
print(augment(lm(dist ~ poly(speed, 3), cars)), n = 2)
print(augment(glm(cbind(ncases, ncontrols) ~ agegp, binomial, esoph)), n = 2)
d <- tibble(a = 1:2, m = matrix(1:8 * 1000, 2), b = 1:2, c = c(1.5, 2), d = 1:2, e = 1:2)
for (w in c(20, 40, 46, 52, 60)) print(d, width = w)
print(tibble(a = 1:2, m = matrix(1:60, 2), b = 1:2), width = 100)
tibble(a = 1:2, m = matrix(0, 2, 0))
tibble(`a b` = 1, c = 3)[0, ]
