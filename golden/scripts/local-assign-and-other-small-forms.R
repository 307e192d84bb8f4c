packages <- c("MASS", "dplyr")
for (p in packages) if (!require(p, character.only = TRUE, quietly = TRUE)) install.packages(p)
invisible(lapply(packages, library, character.only = TRUE))
nrow(filter(cats, Bwt > 3.5))

z <- 1
local({
  z <- z + 2
  z * 2
})
z
local(z <- 5)
local(if (z > 1) "large")
counter <- local({
  count <- 0
  function() {
    count <<- count + 1
    count
  }
})
counter()
counter()

assign("first.value", 5)
first.value
remember <- function(x) assign("kept", x, envir = .GlobalEnv)
remember(1:2)
kept
for (degree in 1:2) assign(paste0("fit.", degree), lm(dist ~ poly(speed, degree), cars))
AIC(fit.1, fit.2)
for (degree in 1:2) print(deviance(get(paste0("fit.", degree))))
ls(pattern = "^fi")

i <- 3
for (i in seq_len(0)) print(i)
i
x <- NA
if (x > 0 && !is.na(x)) "positive" else "not known to be"
lm("dist ~ speed", cars)

LoadLibraries <- function(quietly = TRUE, ...) {
  library(MASS)
  if (!quietly) print("The libraries have been loaded.")
}
LoadLibraries

sink("diverted.txt")
print(1:3)
sink()
readLines("diverted.txt")

cats %>% dplyr::summarise(dplyr::across(tidyselect::ends_with("wt"), mean))
