suppressMessages(library(dplyr))
x <- 100
tibble(x = 1:3, y = x * 2, z = paste(x, y))
tibble(a = 1, b = 1:2, n = length(a))
tibble(x = 1, .rows = 2)
speed <- 1
first_cars <- head(cars, 2)
tibble(first_cars, twice = speed * 2)
tibble(id = 1:2) %>% mutate(z = tibble(x = id, y = x * 2)$y)
cyl <- 4
mtcars %>% filter(cyl == !!cyl) %>% nrow()
mtcars %>% filter(cyl > .env$cyl) %>% nrow()
