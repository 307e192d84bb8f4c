suppressMessages(library(dplyr))
d <- tibble(
  g = c("b", "a", NA, "B", "a", "é"),
  f = factor(c("lo", "hi", "lo", NA, "hi", "lo"), levels = c("lo", "mid", "hi")),
  x = c(1.5, NA, 3, -2, 10, 3),
  i = c(3L, 1L, NA, 2L, 2L, 7L)
)
w <- tibble(id = 1:3, a = c(1, 2, NA), b = c(4, 5, 6))
d %>% mutate_at(vars(x, i), list(sq = ~ .^2, r = abs))
d %>% mutate_at(vars(x), list(sq = ~ .^2))
d %>% mutate_if(is.character, as.factor) %>% mutate_if(is.numeric, round, 0)
w %>% mutate_at(vars(a, z = b), ~ . / id)
w %>% mutate_all(~ . + 1) %>% summarise_all(list(min, max))
w %>% summarise_at(2:3, list(~ min(.), ~ max(.)))
d %>% group_by(f) %>% summarize_if(is.numeric, mean, na.rm = TRUE)
d %>% group_by(g) %>% select_if(is.numeric)
d %>% rename_with(~ paste0(.x, "_z"), c(x, i))
d %>% mutate(m = rowMeans(across(c(x, i))), s = rowSums(pick(x, i)))
d %>% filter(if_any(c(x, i), ~ . > 2) & !is.na(g))
