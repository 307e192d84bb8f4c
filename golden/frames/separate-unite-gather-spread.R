suppressMessages(library(dplyr))
library(tidyr)
d <- tibble(
  g = c("b", "a", NA, "B", "a", "é"),
  f = factor(c("lo", "hi", "lo", NA, "hi", "lo"), levels = c("lo", "mid", "hi")),
  x = c(1.5, NA, 3, -2, 10, 3),
  i = c(3L, 1L, NA, 2L, 2L, 7L)
)
w <- tibble(id = 1:3, a = c(1, 2, NA), b = c(4, 5, 6))
s <- tibble(k = c("a-1", "b-2", NA, "c", "d-4-5"), v = 1:5)
separate(s, k, c("l", "n"), convert = TRUE)
separate(s, k, c("l", "n"), sep = "-", extra = "merge", fill = "left", remove = FALSE)
separate(s, k, into = c("a", NA, "c"), sep = c(1, -1))
unite(d, "u", g, i)
unite(d, u, i, g, f, sep = "-", remove = FALSE, na.rm = TRUE)
gather(as.data.frame(w), key, value, -id, na.rm = TRUE)
gather(w, "k", "v", a:b, factor_key = TRUE) %>% spread(k, v)
gather(d, k, v, f, x) %>% tail(8)
d %>% count(g, f) %>% spread(f, n, fill = 0)
mtcars %>% count(cyl, am) %>% spread(am, n, sep = "_")
