"""Ported from power-beyond-the-first-bracket.R."""

import rlike
from rlike import dollar, power_prop_test, power_t_test, suppressWarnings

rlike.print(power_t_test(power=0.9, delta=10))
rlike.print(power_prop_test(p1=0.5, p2=0.501, sig_level=0.001, power=0.9))
rlike.print(dollar(suppressWarnings(lambda: power_prop_test(n=30, p1=0.9, power=0.8)), "p2"))
