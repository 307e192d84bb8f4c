x <- readr::read_csv("readings.csv", col_types = "??f_")
str(x)
x$n <- 1:2
class(x)
str(x, give.attr = FALSE)
str(head(x, 1))
class(dplyr::mutate(x, m = n))
