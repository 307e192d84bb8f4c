"""Printing a frame of every column type, at several digits."""

from scripts.differential.case import Case, call, variable
from scripts.differential.models import pick, random_model

PACKAGES = ()


def generate(rng):
    case = Case(d=random_model(rng, rows=(5, 25)).frame)
    case.show(variable("d"))
    case.assign("printed", call("print", variable("d"), digits=pick(rng, 3, 5, 10, 15)))
    return case
