library(readr)
library(readxl)
x <- read_csv("readings.csv", col_types = cols(code = col_skip()))
x
str(as.data.frame(x))
summary(x)
x$at
diff(x$at)
x$at + 60
x$at > "2020-02-01 09:00"
as.Date(x$at)
format(x$at, "%d %b %I:%M %p")
write.csv(x)
visits <- read_excel("visits.xls")
visits
range(visits$seen, na.rm = TRUE)
lm(score ~ seen, visits)
read_excel("visits.xls", range = "B2:D3", col_names = FALSE, col_types = c("text", "date", "skip"))
