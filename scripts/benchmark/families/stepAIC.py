"""stepAIC over 40 candidates, from the first fit to the last."""

import rlike
from scripts.benchmark.data import regression_frame
from scripts.benchmark.race import Race

FULL = " + ".join(f"x{i + 1}" for i in range(40))


def search(direction, start, target):
    def in_rlike(d):
        fit = rlike.lm(f"y ~ {start}", d)
        return rlike.coef(rlike.stepAIC(fit, f"~{FULL}", direction=direction, trace=0))

    return Race(
        f"stepAIC, 5,000 x 40, {direction}",
        data=lambda rng, scale: {"d": regression_frame(rng, 5000 * scale, 40)},
        r=f"coef(stepAIC(lm(y ~ {start}, d), ~{FULL}, direction = '{direction}', trace = 0))",
        rlike=in_rlike,
        packages=("MASS",),
        target=target,
    )


RACES = [search("backward", ".", 100), search("both", ".", 100), search("forward", "1", 20)]
