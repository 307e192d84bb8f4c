"""Ported from many-values-of-one-shape.R."""

import rlike
from rlike import c, pbeta, pf, pnorm, pt, qt, seq

x = seq(-12, 12, length_out=3001)
at = c(1, 700, 1400, 1501, 1700, 3001)
rlike.print(pt(x, 7.5).r[at], digits=11)
rlike.print(pf(x**2, 3, 120, lower_tail=False).r[at], digits=11)
rlike.print(pbeta((x + 12) / 24, 40, 0.5, log_p=True).r[at], digits=11)
rlike.print(qt(pnorm(x / 3), 12).r[at], digits=11)
