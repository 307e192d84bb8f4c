"""Ported from dropped-terms-round-a-tie-as-r-does.R."""

from rlike import data, drop1, lm, show, sprintf, step

# Dropping N:K costs 33.135 exactly, so the last bits decide what prints.
npk = data("npk")
fit = step(lm("yield ~ block + N * P * K", data=npk))
show(sprintf("%.17g", drop1(lm("yield ~ block + N + P + K + N:P + N:K", data=npk)).r.RSS))
