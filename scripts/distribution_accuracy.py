"""Compare the d, p and q functions with live R on a grid of far tails, to 1e-12 relative.

Where they differ by more, mpmath at 60 digits says which is nearer the truth. Fails where R is.
Run as: uv run --with mpmath python -m scripts.distribution_accuracy [DISTRIBUTION ...]
"""

import itertools
import math
import subprocess
import sys
import tempfile
import warnings
from collections import Counter
from pathlib import Path

import mpmath as mp
import numpy as np

import rlike
from scripts.oracle import r_environment, rscript

TOLERANCE = 1e-12
SMALLEST_NORMAL = sys.float_info.min
PROBABILITIES = [0, 1e-300, 1e-100, 1e-30, 1e-12, 1e-5, 0.003, 0.1, 0.37, 0.5, 0.8, 1 - 1e-7, 1]
LOG_PROBABILITIES = [-1e5, -2000, -600, -40, -2, -0.3, -1e-5, -1e-40]
ODD_VALUES = [-math.inf, -1, 0, 1, 2, math.inf]
COUNTS = ("binom", "pois", "geom", "nbinom", "hyper")
GRID = {
    "norm": [(0, 1), (3, 0.25)],
    "unif": [(0, 1), (-2, 5)],
    "exp": [(1,), (0.01,)],
    "lnorm": [(0, 1), (2, 0.3)],
    "logis": [(0, 1), (1, 3)],
    "cauchy": [(0, 1), (1, 3)],
    "weibull": [(0.5, 1), (3.5, 20)],
    "gamma": [(0.05, 1), (1, 2), (7.5, 0.5), (300, 1), (1e5, 1)],
    "chisq": [(1,), (2,), (17,), (1000,)],
    "beta": [(0.5, 0.5), (0.05, 3), (2, 5), (200, 30), (3000, 8000)],
    "t": [(0.5,), (1,), (2,), (7.3,), (120,), (1e5,)],
    "f": [(1, 1), (1, 30), (4, 17.5), (40, 3000)],
    "binom": [(10, 0.5), (200, 0.03), (1e5, 0.7)],
    "pois": [(0.1,), (7,), (900,), (1e6,)],
    "geom": [(0.3,), (0.001,)],
    "nbinom": [(0.6, 0.1), (25, 0.7)],
    "hyper": [(10, 14, 8), (500, 7000, 900)],
}


def gamma_tails(shape, x):
    if x < shape:
        series = mp.hyp1f1(1, shape + 1, x, maxterms=10**6)
        lower = x**shape * mp.exp(-x) / mp.gamma(shape + 1) * series
        return lower, 1 - lower
    upper = mp.gammainc(shape, x, regularized=True)
    return 1 - upper, upper


def beta_tails(a, b, x, y):
    if x > (a + 1) / (a + b + 2):
        return beta_tails(b, a, y, x)[::-1]
    total, term, n = 0, mp.mpf(1), 0
    while term > total * mp.eps:
        total, term, n = total + term, term * x * (a + b + n) / (a + 1 + n), n + 1
    lower = x**a * y**b / a / mp.beta(a, b) * total
    return lower, 1 - lower


def t_tails(x, df):
    half = beta_tails(df / 2, mp.mpf(0.5), df / (df + x * x), x * x / (df + x * x))[0] / 2
    return (half, 1 - half) if x < 0 else (1 - half, half)


def hypergeometric_tails(x, m, n, k):
    chances = [EXACT_DENSITY["hyper"](j, m, n, k) for j in range(int(k) + 1)]
    return mp.fsum(chances[: int(x) + 1]), mp.fsum(chances[int(x) + 1 :])


def from_hazard(hazard):
    return -mp.expm1(-hazard), mp.exp(-hazard)


EXACT_TAILS = {
    "norm": lambda x, m, s: (mp.ncdf((x - m) / s), mp.ncdf((m - x) / s)),
    "unif": lambda x, a, b: ((x - a) / (b - a), (b - x) / (b - a)),
    "exp": lambda x, rate: from_hazard(x * rate),
    "lnorm": lambda x, m, s: EXACT_TAILS["norm"](mp.log(x), m, s),
    "logis": lambda x, m, s: (mp.sigmoid((x - m) / s), mp.sigmoid((m - x) / s)),
    "cauchy": lambda x, m, s: t_tails((x - m) / s, mp.mpf(1)),
    "weibull": lambda x, shape, scale: from_hazard((x / scale) ** shape),
    "gamma": lambda x, shape, rate: gamma_tails(shape, x * rate),
    "chisq": lambda x, df: gamma_tails(df / 2, x / 2),
    "beta": lambda x, a, b: beta_tails(a, b, x, 1 - x),
    "t": t_tails,
    "f": lambda x, m, n: beta_tails(m / 2, n / 2, m * x / (m * x + n), n / (m * x + n)),
    "binom": lambda x, n, p: beta_tails(n - x, x + 1, 1 - p, p) if x < n else (1, 0),
    "pois": lambda x, mean: gamma_tails(x + 1, mean)[::-1],
    "geom": lambda x, p: from_hazard(-(x + 1) * mp.log1p(-p)),
    "nbinom": lambda x, size, p: beta_tails(size, x + 1, p, 1 - p),
    "hyper": hypergeometric_tails,
}
EXACT_DENSITY = {
    "norm": mp.npdf,
    "lnorm": lambda x, m, s: mp.npdf(mp.log(x), m, s) / x,
    "cauchy": lambda x, m, s: s / mp.pi / (s * s + (x - m) ** 2),
    "weibull": lambda x, k, s: k / s * (x / s) ** (k - 1) * mp.exp(-((x / s) ** k)),
    "gamma": lambda x, a, rate: rate**a * x ** (a - 1) * mp.exp(-rate * x) / mp.gamma(a),
    "chisq": lambda x, df: EXACT_DENSITY["gamma"](x, df / 2, mp.mpf(0.5)),
    "beta": lambda x, a, b: x ** (a - 1) * (1 - x) ** (b - 1) / mp.beta(a, b),
    "t": lambda x, df: (1 + x * x / df) ** (-(df + 1) / 2) / mp.sqrt(df) / mp.beta(df / 2, 0.5),
    "f": lambda x, m, n: (
        mp.sqrt((m * x) ** m * n**n / (m * x + n) ** (m + n)) / x / mp.beta(m / 2, n / 2)
    ),
    "binom": lambda x, n, p: mp.binomial(n, x) * p**x * (1 - p) ** (n - x),
    "pois": lambda x, mean: mean**x * mp.exp(-mean) / mp.factorial(x),
    "geom": lambda x, p: p * (1 - p) ** x,
    "nbinom": lambda x, size, p: mp.binomial(x + size - 1, x) * p**size * (1 - p) ** x,
    "hyper": lambda x, m, n, k: mp.binomial(m, x) * mp.binomial(n, k - x) / mp.binomial(m + n, k),
}


def exact(kind, name, x, parameters, flags):
    """A density or a probability, to many digits."""
    arguments = [mp.mpf(value) for value in (x, *parameters)]
    if kind == "d":
        density = EXACT_DENSITY[name](*arguments)
        return mp.log(density) if flags["log"] else density
    tail, other = EXACT_TAILS[name](*arguments)[:: 1 if flags["lower_tail"] else -1]
    if flags["log_p"]:
        return mp.log(tail) if tail < 0.5 else mp.log1p(-other)
    return tail


def is_accurate(kind, name, x, parameters, flags, ours, theirs):
    """Whether our value is within the tolerance of the truth, or at least nearer to it than R's."""
    if kind == "d" and math.isinf(x):
        return ours == (-math.inf if flags["log"] else 0)
    if kind != "q":
        truth = exact(kind, name, x, parameters, flags)
        return abs(ours - truth) <= max(TOLERANCE * abs(truth), abs(theirs - truth))
    if math.isinf(ours):  # right if even the largest double falls short
        reached = exact("p", name, math.copysign(sys.float_info.max, ours), parameters, flags)
        return (reached < x) == (flags["lower_tail"] == (ours > 0))
    if name in COUNTS:
        ends = (ours - 1, ours)
    else:
        ends = (ours * (1 - TOLERANCE), ours * (1 + TOLERANCE))
        ends = (0, SMALLEST_NORMAL) if 0 <= ours < SMALLEST_NORMAL else ends
        ends = np.minimum(ends, 1) if name == "beta" else ends
    low, high = sorted(exact("p", name, end, parameters, flags) for end in ends)
    return low <= x <= high


def calls(name):
    """Each call's kind, first argument, parameters and flags."""
    for parameters in GRID[name]:
        quantile, points = getattr(rlike, f"q{name}"), [ODD_VALUES]
        for lower, log in itertools.product((True, False), repeat=2):
            flags, p = (
                {"lower_tail": lower, "log_p": log},
                LOG_PROBABILITIES if log else PROBABILITIES,
            )
            points.append(np.asarray(quantile(p, *parameters, **flags)))
            yield "q", np.array(p, float), parameters, flags
        x = np.unique(np.concatenate(points))
        x = x[(x == 0) | (abs(x) > SMALLEST_NORMAL)]
        for lower, log in itertools.product((True, False), repeat=2):
            yield "p", x, parameters, {"lower_tail": lower, "log_p": log}
            if lower:
                yield "d", x, parameters, {"log": log}


def r_values(name, grid, folder):
    """R's answers to all the calls, end to end."""
    np.concatenate([x for _, x, _, _ in grid]).tofile(folder / "in")
    lines = ["input <- file('in', 'rb'); output <- file('out', 'wb'); options(warn = -1)"]
    for kind, x, parameters, flags in grid:
        named = [f"{flag.replace('_', '.')} = {str(on).upper()}" for flag, on in flags.items()]
        rest = ", ".join([*(float(value).hex() for value in parameters), *named])
        lines.append(f"writeBin({kind}{name}(readBin(input, 0, {len(x)}), {rest}), output)")
    (folder / "grid.R").write_text("\n".join([*lines, "close(output)"]))
    command = [*rscript("RLIKE_ORACLE", ".oracle"), "grid.R"]
    subprocess.run(command, cwd=folder, env=r_environment(), check=True)
    return iter(np.fromfile(folder / "out").tolist())


def tally(name, folder):
    """Count the verdicts, and print each value where R is the better."""
    grid, verdicts = list(calls(name)), Counter()
    answers = r_values(name, grid, folder)
    for kind, points, parameters, flags in grid:
        values = getattr(rlike, kind + name)(points, *parameters, **flags)
        for x, ours, theirs in zip(points.tolist(), values, answers):
            if math.isclose(ours, theirs, rel_tol=TOLERANCE, abs_tol=SMALLEST_NORMAL):
                verdicts["agree"] += 1
            elif is_accurate(kind, name, x, parameters, flags, ours, theirs):
                verdicts["R less accurate"] += 1
            else:
                verdicts["WORSE"] += 1
                print(f"{kind}{name}{(x, *parameters)} {flags}: {ours!r}, R {theirs!r}")
    return verdicts


def main():
    mp.mp.dps = 60
    warnings.simplefilter("ignore", rlike.RWarning)
    total = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or GRID:
            verdicts = tally(name, Path(folder))
            print(name, dict(verdicts), flush=True)
            total += verdicts
    print("all", dict(total))
    return bool(total["WORSE"])


if __name__ == "__main__":
    sys.exit(main())
