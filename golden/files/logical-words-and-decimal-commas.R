str(read.csv("readings.csv", strings = TRUE))
str(read.csv("readings.csv", colClasses = c(ok = "logical")))
readr::read_csv2("prices.csv")
readr::read_delim("prices.csv", ";", escape_double = FALSE, col_types = readr::cols(.default = "c"))
