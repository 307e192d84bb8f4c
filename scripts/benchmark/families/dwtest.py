"""dwtest, by Pan's algorithm and by the normal approximation. No Python peer has its p-value."""

import rlike
from scripts.benchmark.data import regression_frame
from scripts.benchmark.race import Race


def test(name, rows, target):
    return Race(
        name,
        data=lambda rng, scale: {"d": regression_frame(rng, max(rows * scale, min(rows, 100)), 3)},
        r="dwtest(y ~ x1 + x2 + x3, data = d)$p.value",
        rlike=lambda d: rlike.dwtest("y ~ x1 + x2 + x3", data=d).p_value,
        packages=("lmtest",),
        target=target,
        rtol=1e-5,
    )


RACES = [test("dwtest, exact, 80 rows", 80, 2), test("dwtest, 1e6 rows", 1e6, 1)]
