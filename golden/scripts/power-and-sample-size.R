# Each quantity of a power calculation as the unknown.
library(tibble)
d <- mtcars
power.t.test(delta = 1, sd = 2, power = 0.8)
power.t.test(n = 10, delta = 1, type = "paired", alternative = "one")
power.t.test(n = 20, power = 0.9, type = "one.sample")
power.t.test(n = c(10, 20), delta = -1, strict = TRUE)
power.t.test(n = 20, delta = 1, sd = NULL, power = 0.9)
power.t.test(n = 20, delta = 1, sig.level = NULL, power = 0.9)
power.t.test(delta = .02, power = .9)$n
power.prop.test(p1 = 0.5, p2 = 0.75, power = 0.9)
power.prop.test(n = 50, p1 = 0.5, p2 = 0.75, strict = TRUE)
power.prop.test(n = 50, p1 = 0.5, power = 0.9)
power.prop.test(n = 50, p2 = 0.5, power = 0.9, alternative = "one.sided")
