from rlike import NA, as_Date, c, data_frame, seq, show

k = data_frame(k=seq(1, 2))
show(k * 100000)
show(k ** (-1))
show(7 % k)
show(data_frame(x=c(0, NA, 1)) / 0)
show(data_frame(day=as_Date("2020-01-01")) + 1)
