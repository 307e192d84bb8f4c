str(freeny)
freeny$y
class(head(freeny)$y)
d <- data.frame(a = 1:4)
d$y <- ts(c(1.5, NaN, NA, 4), start = 2000, frequency = 4)
d$k <- ts(c(1L, NA, 3L, 4L), start = 2000, frequency = 4)
d
d$y
str(transform(d, z = y * 2))
str(d[2:3, ])
library(dplyr)
str(mutate(d, z = k + 1L))
str(filter(d, a > 1))
as_tibble(d)
glimpse(d)
