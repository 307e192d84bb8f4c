# Replacing lengths and substrings, choosing the sampler, and files that are not tables.
x <- c(a = 1, b = 2)
length(x) <- 3
x
length(x) <- 1
x
l <- list(1)
length(l) <- 2
l
f <- factor(c("u", "v"))
length(f) <- 3
f
s <- c("abcdef", NA, "ab")
substr(s, 2, 4) <- c("XY", "Z", "12345")
s
abbreviate(c("statistics", NA, "statistical"))
RNGkind()
RNGkind(sample.kind = "Rounding")
set.seed(1)
sample(5)
RNGkind()
RNGversion("4.0.0")
sample(5)
RNGversion("3.5.1")
set.seed(2)
sample(5)
RNGkind("default", sample.kind = "default")
runif(1)
scan(text = "1 2.5\n\nNA 1e3")
scan(text = c("skipped", "1,,3"), sep = ",", skip = 1)
scan(text = "")
write.csv(head(cars, 2), "two.csv")
readLines("two.csv")
readLines("two.csv", 1)
