suppressMessages(library(dplyr))
day <- as.Date("2020-01-01") + c(0, 40, NA)
d <- tibble(n = 1, day, since = day - min(day, na.rm = TRUE), text = strrep("ab", 40))
d
glimpse(d)
glimpse(tibble(n = 1, day), width = 30)
print(head(palmerpenguins::penguins_raw, 2), width = 120)
options(width = 40)
tibble(城市 = c(strrep("北京", 9), "x"), size = 1234.5, note = strrep("abc", 5))
