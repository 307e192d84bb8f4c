# An analysis of variance zaps them, and printCoefmat does not.
d <- data.frame(x = c(1, 3, 2, 5, 4), y = c(2, 7, 3, 9, 9))
drop1(lm(y ~ x, data = d), k = 0.557869)
m <- cbind(a = c(1e-9, 80.5, 3), b = c(6.2e-5, 82.597, 1.364), c = c(2e-7, 5.5, 1))
printCoefmat(m, cs.ind = 1, tst.ind = 3, has.Pvalue = FALSE)
