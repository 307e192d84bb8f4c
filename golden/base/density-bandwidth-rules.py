"""Ported from density-bandwidth-rules.R."""

import rlike
from rlike import c, data, density, dollar, each, seq, suppressWarnings

precip = data("precip")
rlike.print(density(precip, bw="SJ"))
faithful = data("faithful")
quakes = data("quakes")
islands = data("islands")
for rule in each(c("SJ-ste", "SJ-dpi", "ucv", "bcv")):
    for x in each(rlike.list(faithful.r.eruptions, quakes.r.depth, islands, seq(1, 20))):
        rlike.print(dollar(suppressWarnings(lambda: density(x, bw=rule)), "bw"))  # noqa: B023
