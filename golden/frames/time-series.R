lh
window(Seatbelts[, 1:3], end = 1969.2)
window(EuStockMarkets, end = 1991.51)
log(window(UKgas, 1985)) - diff(window(UKgas, 1984))
ts(1:5, start = c(3, 2), frequency = 7)
