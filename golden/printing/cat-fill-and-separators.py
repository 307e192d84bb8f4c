from rlike import *

cat(seq(1, 30), fill=20)
cat(seq(1, 9), fill=10, labels=c("x", "y"))
cat("a\n", "b", None, NA, 100000, 1e-20, Integer(100000))
cat("a", "b", sep=c(",", "\n"))
cat("a", fill=True)
cat(pi, exp(10), sep="\t")
