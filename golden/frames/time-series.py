from rlike import *

UKgas = data("UKgas")
show(data("lh"))
show(window(data("Seatbelts").r[:, 1:3], end=1969.2))
show(window(data("EuStockMarkets"), end=1991.51))
show(log(window(UKgas, 1985)) - diff(window(UKgas, 1984)))
show(ts(seq(1, 5), start=c(3, 2), frequency=7))
