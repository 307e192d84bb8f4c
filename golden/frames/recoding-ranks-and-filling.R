suppressMessages(library(dplyr))
d <- tibble(
  g = c("b", "a", NA, "B", "a", "é"),
  f = factor(c("lo", "hi", "lo", NA, "hi", "lo"), levels = c("lo", "mid", "hi")),
  x = c(1.5, NA, 3, -2, 10, 3),
  i = c(3L, 1L, NA, 2L, 2L, 7L)
)
d %>% mutate(g = recode(g, a = "A", .default = "o", .missing = "m"), f = recode(f, lo = "L"))
recode(factor(c("a", "b", "c", NA)), a = "x", b = "x")
recode(c(0, 1, 2), "0" = "no", "1" = "yes")
recode(c(1, 2, 3, NA), "a", "b", "c")
ntile(c(5, 1, 3, NA, 2, 4, 9, 8), 3)
d %>% mutate(p = percent_rank(x), n = nth(x, -2), o = first(g, order_by = i), near(x, 3))
d %>% group_by(f) %>% tidyr::fill(x, i, .direction = "updown")
