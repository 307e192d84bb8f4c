d <- data.frame(größe = c(1, 3, 2, 5, 4), 城市 = c(2, 1, 4, 3, 7), weight_in_kilograms = c(5, 3, 6, 1, 2))
lm(größe ~ 城市 + log(城市) + I(weight_in_kilograms^2), data = d)
lm(größe ~ 城市 + log(weight_in_kilograms), data = d[-1, ])
