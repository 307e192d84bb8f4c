k <- data.frame(k = 1:2)
k * 100000
k^-1
7 %% k
data.frame(x = c(0, NA, 1)) / 0
data.frame(day = as.Date("2020-01-01")) + 1
