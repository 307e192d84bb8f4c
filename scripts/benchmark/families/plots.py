"""The diagnostic plots of a large fit, drawn into a PNG file."""

import tempfile
from pathlib import Path

import rlike
from scripts.benchmark.data import regression_frame
from scripts.benchmark.race import Race


def diagnostics(d):
    with tempfile.TemporaryDirectory() as folder:
        rlike.png(Path(folder) / "fit.png", 800, 800)
        rlike.par(mfrow=[2, 2])
        rlike.plot(rlike.lm("y ~ x1 + x2 + x3", data=d))
        limits = rlike.par("usr")
        rlike.dev_off()
    return limits


RACES = [
    Race(
        "plot(fit) to a PNG, 1e5 rows",
        data=lambda rng, scale: {"d": regression_frame(rng, 1e5 * scale, 3)},
        r="""{
            png(tempfile(), 800, 800)
            par(mfrow = c(2, 2))
            plot(lm(y ~ x1 + x2 + x3, data = d))
            limits <- par("usr")
            dev.off()
            limits
        }""",
        rlike=diagnostics,
    )
]
