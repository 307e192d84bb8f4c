weighted.mean(1:3, 3:1)
weighted.mean(c(1, NA), c(1, 0))
weighted.mean(c(1, NA), 1:2)
weighted.mean(1:2, c(1, NA))
