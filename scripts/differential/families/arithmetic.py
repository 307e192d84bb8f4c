"""Rounding, sums, elementary functions and ordering, compared to the last bit."""

from scripts.differential.case import Case, call, variable

PACKAGES = ()

ELEMENTARY = ("exp", "log", "log2", "log10", "log1p", "expm1", "sin", "tan", "atan", "tanh", "sqrt")


def generate(rng):
    size, places = int(rng.integers(1, 200)), int(rng.integers(1, 6))
    short = (rng.normal(size=size) * 10.0 ** rng.integers(-2, 4)).round(places) + 0.0  # no -0
    wide = rng.normal(size=size) * 10.0 ** rng.integers(-20, 20, size)
    case = Case(short=short, wide=wide, positive=abs(short) % 50 + 0.001)
    results = [call(name, variable("positive")) for name in ELEMENTARY]
    for x in (variable("short"), variable("wide")):
        results += [call(name, x) for name in ("sum", "mean", "cumsum", "rank", "sort")]
        results += [call("round", x, digits) for digits in (places - 1, int(rng.integers(-3, 16)))]
        results += [call("signif", x, int(rng.integers(1, 12))), call("order", x, decreasing=True)]
    for result in results:
        case.add(
            f"writeLines(sprintf('%.17g', as.numeric({result.r})))",
            f"writeLines(sprintf('%.17g', as_numeric({result.python})))",
        )
    return case
