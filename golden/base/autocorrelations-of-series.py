from rlike import *

airquality = data("airquality")
lh = data("lh")
AirPassengers = data("AirPassengers")
show(acf(lh, plot=False))
show(pacf(lh, plot=False))
show(acf(AirPassengers, plot=False))
show(acf(lh, type="partial", plot=False, lag_max=3))
show(acf(airquality.r.Ozone, plot=False, na_action=na_pass, lag_max=4))
show(acf(lh, plot=False, lag_max=2).r.acf)
show(acf(lh, plot=False).r[seq(1, 2)])
show(acf(lh, plot=False, demean=False, type="cov", lag_max=3))
