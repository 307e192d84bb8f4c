"""Ported from binomial-decimal-ties.R."""

import rlike
from rlike import binom_test, pbinom, seq

rlike.print(binom_test(7, 7))
rlike.print(binom_test(0, 6, alternative="less"))
rlike.print(binom_test(2, 6, alternative="less"))
rlike.print(binom_test(3, 3, p=0.25))
rlike.print(pbinom(seq(0, 8), 8, 0.5))
rlike.print(pbinom(3, seq(8, 9), 0.5))
rlike.print(pbinom(seq(0, 3), 4, 0.35, lower_tail=False))
