from rlike import NA, Surv, as_matrix, c, median, order, paste, show, sort

y = Surv(c(3, 1, 3, NA, 2, 8), c(0, 1, 1, 1, NA, 1))
show(order(y))
show(sort(y))
show(sort(y, decreasing=True))
show(paste(y))
show(as_matrix(y))
show(median(y, na_rm=True))
