"""Ported from uniroot-extends-its-interval.R."""

import rlike
from rlike import NaN, c, exp, known, uniroot, unlist

rlike.print(unlist(uniroot(lambda x: x - 10.5, c(2, 10), extendInt="yes")))
rlike.print(unlist(uniroot(lambda x: exp(x) - 2, c(2, 10), extendInt="upX")))
rlike.print(unlist(uniroot(lambda x: 2 - exp(x), c(-9, -1), extendInt="downX")))
rlike.print(unlist(uniroot(lambda x: x - 5, c(2, 10), extendInt="yes")))
rlike.print(unlist(uniroot(lambda x: NaN if known(x) < 1.9 else x - 12, c(2, 10), extendInt="yes")))
