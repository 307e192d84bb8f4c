# numbers: exact
base <- read.csv("last_bits.csv")$x
tidy <- readr::read_csv("last_bits.csv", col_types = "d")$x + 0
sum(base != tidy)
