"""Ported from bars-of-columns-and-opacity.R."""

import rlike
from rlike import NA, alpha, barplot, c, data, par, pdf, show

pdf(None)
longley = data("longley")
rlike.print(barplot("cbind(Employed, Unemployed) ~ Year", data=longley.r[1:3, :], beside=True))
show(par("usr"))
show(alpha("red", 1))
show(alpha(c(a="gold", b="red", c=NA), c(1, 0.3, 0.5)))
show(alpha("#FF000080", NA))
