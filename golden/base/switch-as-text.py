from rlike import NA, c, matrix, pnorm, sd, seq, show

x = c(1, NA, 4)
show(sd(x, na_rm="F"))
show(sd(x, na_rm="TRUE"))
show(pnorm(1, lower_tail="FALSE"))
show(matrix(seq(1, 4), 2, byrow="FALSE"))
