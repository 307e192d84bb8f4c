# Values in ... keep their order, while options such as sep still reach their function.
tags <- function(...) names(list(...))
tags(a = 1, 2)
joined <- function(first, ...) c(first, ...)
joined(0, a.b = 1, 2, z = 3)
average <- function(x, ...) mean(x, ...)
average(c(1, NA, 9), na.rm = TRUE, 0.1)
`%notin%` <- Negate(`%in%`)
c(1, 2) %notin% 2:3
total <- function(...) sum(...)
total(na.rm = TRUE, 1, NA)
line <- function(...) paste(...)
line(sep = "-", 1, 2)
both <- function(...) data.frame(...)
both(stringsAsFactors = TRUE, a = "u", b = 1)$a
say <- function(...) cat(..., "\n")
say(sep = "", 1, 2)
