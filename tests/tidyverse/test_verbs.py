import pickle

import numpy as np
import pytest

import rlike
from rlike import *
from rlike.tidyverse import all_groups


@pytest.fixture
def grouped():
    rng = np.random.default_rng(1)
    g = rng.integers(0, 40, 300)
    x = np.where(rng.random(300) < 0.02, np.nan, rng.normal(size=300) * 10.0 ** (g - 20))
    return group_by(data_frame(g=np.append(g, 99), x=np.append(x, 1), k=seq(1, 301)), "g")


@pytest.mark.parametrize("verb", [summarise, mutate])
@pytest.mark.parametrize(
    "text",
    [
        "mean(x)",
        "sum(x, na.rm = TRUE)",
        "sd(x, na.rm = T) / sqrt(n())",
        "var(k)",
        "median(k)",
        "median(x)",
        "max(k) - min(k)",
        "sum(k > 100)",
    ],
)
def test_all_groups_at_once_agrees_with_one_at_a_time(grouped, verb, text, monkeypatch):
    slow = pull(verb(grouped, z=text), "z")
    monkeypatch.setattr(all_groups, "LARGE", 0)
    monkeypatch.delattr("rlike.tidyverse.mask.Mask.each")
    fast = pull(verb(grouped, z=text), "z")
    assert typeof(fast) == typeof(slow)
    np.testing.assert_allclose(fast, slow, rtol=1e-15)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda d: select(d, "sped"), "Did you mean 'speed'"),
        (lambda d: mutate(d, z="1:2"), "must be size 50 or 1, not 2"),
        (lambda d: summarise(d, z="range(dist)"), "must be size 1, not 2"),
        (lambda d: rlike.filter(d, "dist"), "must be a logical vector"),
        (lambda d: rlike.filter(d, dist=2), "unsupported argument 'dist'"),
        (lambda d: rename(d, dist="speed"), "Names must be unique"),
        (lambda d: bind_rows(d, tibble(dist="far")), "Can't combine <double> and <character>"),
        (lambda d: left_join(d, d, by="dist", relationship="one-to-one"), "at most 1 row"),
        (lambda d: left_join(d, d, by="id"), "must be present"),
        (lambda d: group_by(d, "speed", _drop=False), "not supported"),
        (lambda d: rlike.slice(d, "c(1, -2)"), "negative and positive"),
        (lambda d: lag(seq(1, 3), default=0.5), "without loss"),
        (lambda d: rlike.filter(d, "!!speed > 2"), "in parentheses"),
        (lambda d: mutate(d, z="{{ speed }}"), "not supported"),
        (lambda d: sample_n(d, 51), "larger than the population"),
        (lambda d: add_row(d, feet=1), "can't find `feet`"),
        (lambda d: add_column(d, dist=1), "must not be duplicated"),
        (lambda d: spread(d, "speed", "dist"), "unique combination of keys"),
        (lambda d: mutate_at(group_by(d, "speed"), "speed", "log"), "`speed` doesn't exist"),
        (lambda d: recode(c("a", "b"), "x"), "must be named"),
        (lambda d: n(), "R text of a verb"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(RError, match=message):
        call(data("cars"))


def test_a_result_shares_nothing_with_its_input():
    d = data("cars")
    for result in (select(d, "speed"), mutate(d, z="1"), group_by(d, "dist"), as_tibble(d)):
        result.iloc[0, 0] = -1
    assert d.equals(data("cars"))


def test_groups_survive_pickling_and_follow_edits(grouped):
    copy = pickle.loads(pickle.dumps(grouped))
    copy["g"] = 1
    assert list(pull(tally(copy))) == [301]


def test_an_odd_name_needs_no_backticks_by_itself():
    assert list(names(select(as_tibble(data("state.x77")), "Life Exp"))) == ["Life Exp"]


def test_many_to_many_joins_warn():
    d = tibble(k=c(1, 1))
    with pytest.warns(RWarning, match="many-to-many"):
        assert nrow(inner_join(d, d, by="k")) == 4


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda d: replace(d, at[1, "k"], 2.5), "without loss"),
        (lambda d: replace(d, at[1, "g"], "z"), "without loss"),
        (lambda d: replace(d, at[1, "s"], 1), "without loss"),
        (lambda d: set_element(d, "z", c(1, 2)), "has 2 rows, data has 4"),
        (lambda d: select(d, a="k", b="k"), "only one new name"),
        (lambda d: select(d, 1.5), "not whole numbers"),
        (lambda d: mutate(group_by(d, "g"), g="NULL"), "grouping column"),
        (lambda d: bind_rows(d, mutate(d, g="ordered(g)")), "ordered factor"),
        (lambda d: tibble(x=data("Titanic")), "more than two dimensions"),
    ],
)
def test_what_a_tibble_refuses(use, message):
    with pytest.raises(RError, match=message):
        use(tibble(k=seq(1, 4), g=gl(2, 2), s="a"))
