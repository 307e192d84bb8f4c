"""The classical tests, on samples with ties, NAs, shifts and every alternative."""

import numpy as np
import pandas as pd

from scripts.differential.case import Case, call, r_text, variable
from scripts.differential.models import pick

PACKAGES = ()
X, Y, G, D = map(variable, "xygd")


def sample(rng, size, decimals, holes):
    values = np.round(
        pick(rng, rng.normal, rng.exponential)(size=size) + rng.normal(0, 0.5), decimals
    )
    return np.where(rng.random(size) < holes, np.nan, values)


def samples(rng, equal_sizes):
    """Vectors x and y, a grouping g of x, and all of them in a frame d."""
    size = int(pick(rng, rng.integers(3, 12), rng.integers(8, 45), rng.integers(40, 160)))
    style = pick(rng, 0, 1, 2, 9, 9, 9), pick(rng, 0, 0, 0, 0.1)
    x = sample(rng, size, *style)
    y = sample(rng, size if equal_sizes else int(rng.integers(2, 2 * size)), *style)
    if equal_sizes:
        y = np.round(y + pick(rng, 0, 0.5, -1) * x, style[0])
    g = pd.Series(rng.permutation(np.resize(["b", "A", "c", "d"][: rng.integers(2, 5)], size)))
    frame = pd.DataFrame({"u": x, "v": np.resize(y, size), "g": g, "h": np.arange(size) % 2})
    return {"x": x, "y": y, "g": g, "d": frame}


def flag(rng):
    return pick(rng, None, None, True, False)


def side(rng):
    return {"alternative": pick(rng, None, None, "less", "greater", "two.sided", "g")}


def side_and_level(rng):
    return side(rng) | {"conf_level": pick(rng, None, None, 0.9, 0.99, 0.5)}


def by_formula(rng, text):
    return [r_text(text)], {"data": D, "subset": pick(rng, None, None, r_text("v > -1"))}


def location_test(rng, name, **options):
    paired = rng.random() < 0.3
    args, data = pick(
        rng,
        ([X, Y], {"paired": paired}),
        ([X, Y], {"paired": paired}),
        ([X], {}),
        by_formula(rng, pick(rng, "u ~ h", "u ~ h", "u ~ 1")),
        ([r_text("Pair(u, v) ~ 1")], {"data": D}),  # with `subset`, R forgets the pairing
    )
    options |= side_and_level(rng) | {"mu": pick(rng, None, None, 0.5, -1)}
    return samples(rng, paired), call(name, *args, **data, **options)


def t_test(rng):
    return location_test(rng, "t.test", var_equal=flag(rng))


def wilcox_test(rng):
    exact = pick(rng, None, None, None, False)
    return location_test(
        rng, "wilcox.test", exact=exact, correct=flag(rng), conf_int=pick(rng, None, True)
    )


def var_test(rng):
    args, data = pick(rng, ([X, Y], {}), by_formula(rng, "u ~ h"))
    ratio = pick(rng, None, 2)
    return samples(rng, False), call("var.test", *args, **data, ratio=ratio, **side_and_level(rng))


def cor_test(rng):
    args, data = pick(rng, ([X, Y], {}), by_formula(rng, "~ u + v"))
    method = pick(rng, None, "kendall", "spearman")
    options = {
        "exact": pick(rng, None, None, False),
        "continuity": flag(rng),
        **side_and_level(rng),
    }
    return samples(rng, True), call("cor.test", *args, **data, method=method, **options)


def ks_test(rng):
    args, data = pick(
        rng, ([X, Y], {}), ([X, "pnorm"], {"sd": 1.5}), ([X, "pt", 3], {}), by_formula(rng, "u ~ h")
    )
    return samples(rng, False), call("ks.test", *args, **data, exact=flag(rng), **side(rng))


def one_sample_test(rng):
    lag = int(rng.integers(1, 6))
    box = call("Box.test", X, lag, type=pick(rng, None, "Ljung"), fitdf=pick(rng, None, lag // 2))
    return samples(rng, False), pick(rng, box, call("shapiro.test", X))


def group_test(rng):
    name = pick(rng, "kruskal.test", "bartlett.test", "oneway.test")
    args, data = by_formula(rng, "u ~ g")
    if name == "oneway.test":
        args, data = by_formula(rng, pick(rng, "u ~ g", "u ~ g + h"))
        data["var_equal"] = flag(rng)
    else:
        args, data = pick(rng, (args, data), ([X, G], {}), ([{"a": X, "b": Y}], {}))
    return samples(rng, False), call(name, *args, **data)


def multiple_tests(rng):
    method = pick(rng, "holm", "hochberg", "hommel", "bonferroni", "BH", "BY", "fdr", "none")
    if rng.random() < 0.5:
        return samples(rng, False), call(
            "pairwise.t.test", X, G, method, pool_sd=flag(rng), **side(rng)
        )
    p = np.round(rng.random(rng.integers(1, 12)) ** 3, pick(rng, 2, 9))
    p[rng.random(len(p)) < 0.1] = np.nan
    return {"x": p}, call("p.adjust", X, method, n=pick(rng, None, None, 15))


def counts(rng, *shape):
    return rng.poisson(pick(rng, 2, 8, 60) * rng.uniform(0.4, 1.6, shape)).astype(float)


def table_test(rng):
    name = pick(rng, "chisq.test", "chisq.test", "fisher.test", "fisher.test", "mcnemar.test")
    rows, columns = pick(rng, (2, 2), (3, 3), (2, 4)) if name == "chisq.test" else (2, 2)
    if name == "fisher.test":
        options = {"or_": pick(rng, None, None, 2), "conf_int": flag(rng), **side_and_level(rng)}
    else:
        options = {"correct": flag(rng)}
    if name == "chisq.test" and rng.random() < 0.3:
        options |= {"simulate_p_value": True, "B": 199}
    if name == "chisq.test" and rng.random() < 0.4:
        weights = pick(rng, None, rng.integers(1, 5, columns).tolist())
        return {"x": counts(rng, columns)}, call(name, X, p=weights, rescale_p=True, **options)
    if rng.random() < 0.6:
        return {"x": counts(rng, rows, columns)}, call(name, X, **options)
    size = rng.integers(6, 90)
    x, y = (rng.integers(levels, size=size).astype(float) for levels in (rows, columns))
    return {"x": x, "y": y}, call(name, X, Y, **options)


def proportion_test(rng):
    groups = pick(rng, 1, 1, 1, 2, 2, 4)
    trials = counts(rng, groups) + 1
    data = {"x": rng.binomial(trials.astype(int), rng.random()).astype(float), "y": trials}
    options = {"p": pick(rng, None, np.round(rng.uniform(0.1, 0.9, groups), 3).tolist())}
    if groups == 1 and rng.random() < 0.6:
        return data, call("binom.test", X, Y, **options, **side_and_level(rng))
    return data, call("prop.test", X, Y, correct=flag(rng), **options, **side_and_level(rng))


TESTS = (
    *(t_test, var_test, one_sample_test, group_test, multiple_tests),
    *(wilcox_test, cor_test, ks_test, table_test, proportion_test) * 2,
)


def generate(rng):
    data, test = pick(rng, *TESTS)(rng)
    case = Case(**data)
    case.add("set.seed(1)", "set_seed(1)")
    case.show(case.assign("result", test))
    return case
