set.seed(1)
str(rnbinom(4, 2, mu = 3))
str(rnbinom(4, 2, prob = 0.5))
suppressWarnings(rnbinom(2, -1, mu = 3))
