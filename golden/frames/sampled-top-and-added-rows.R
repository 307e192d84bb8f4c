suppressMessages(library(dplyr))
d <- tibble(
  g = c("b", "a", NA, "B", "a", "é"),
  f = factor(c("lo", "hi", "lo", NA, "hi", "lo"), levels = c("lo", "mid", "hi")),
  x = c(1.5, NA, 3, -2, 10, 3),
  i = c(3L, 1L, NA, 2L, 2L, 7L)
)
set.seed(2)
sample_n(mtcars[1:2], 8, replace = TRUE)
sample_frac(cars, 0.07, weight = speed)
iris %>% group_by(Species) %>% slice_sample(n = 2)
slice_sample(d, n = 10)
slice_sample(d, n = 8, replace = TRUE)
top_n(d, 2, x)
top_n(d, -2, i)
add_count(d, g, sort = TRUE)
tibble::add_row(d, g = "z", x = 1:2, .before = 2)
tibble::add_column(head(mtcars[1:2], 2), z = 2:1, .after = "mpg")
tibble::rowid_to_column(head(cars, 2))
tibble::enframe(c(a = 1, b = 2))
