"""Ported from p-adjust-harmonic-bits.R."""

import rlike
from rlike import c, p_adjust, seq, sprintf

for n in seq(2, 6):
    rlike.print(sprintf("%.17g", p_adjust(c(0.003, 0.04), "BY", n=n)))
