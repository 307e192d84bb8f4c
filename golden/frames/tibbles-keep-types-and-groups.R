library(dplyr)
library(tidyr)
d <- tibble(k = c(2L, NA), g = factor(c("u", "v")), s = c("a", "b"), blank = NA)
d[is.na(d$k), "k"] <- 0
d[1, "g"] <- "v"
d[2, "s"] <- factor("z")
d[1, "blank"] <- 1.5
d[3, ] <- list(7, "u", "c", TRUE)
d
d[c(1, 1)]
by_g <- group_by(d, g)
names(by_g)[2] <- "kind"
summarise(by_g, n = n())
mutate(d, across(c(root = k), sqrt))
count(d, pick(g, s))
arrange(tibble(x = c(NA, NaN, 1, NA), i = 1:4), x)
bind_rows(a = mtcars[1, 1:2], b = mtcars[2, 1:2], .id = "from")
if_else(c(a = TRUE, b = FALSE), c(p = 1), 4)
case_when(c(TRUE, FALSE) ~ c(p = 1, q = 2))
lag(c(TRUE, FALSE), default = 0)
pivot_wider(warpbreaks, names_from = wool, values_from = breaks, values_fn = ~ mean(.x))
pivot_longer(anscombe[1, c(1, 5)], everything(), names_to = c("axis", "set"), names_sep = 1)
bind_cols(first = 1, by_g)
bind_cols(first = 1, head(cars, 1), tibble(last = 2))
