"""A tibble's printing, and joining frames on tied keys."""

from scripts.differential.case import Case, call, variable
from scripts.differential.models import pick, random_model

PACKAGES = ("dplyr",)


def generate(rng):
    frame = random_model(rng, rows=(5, 40)).frame
    keys = {name: rng.integers(1, 12, len(frame)).astype(float) for name in ("key", "other")}
    case = Case(d=frame.assign(key=keys["key"]), e=frame.iloc[:, :1].assign(key=keys["other"]))
    d, e = variable("d"), variable("e")
    case.show(call("as_tibble", d))
    case.assign("seen", call("glimpse", d))
    case.show(call("merge", d, e, by="key", all=pick(rng, True, False)))
    case.show(call("left_join", call("as_tibble", d), e, by="key", relationship="many-to-many"))
    return case
