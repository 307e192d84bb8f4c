"""Which terms may enter or leave a model: R's `add.scope` and `drop.scope`."""

from typing import Any

from rlike.errors import RValueError, plural
from rlike.formatting.width import single_quoted
from rlike.formulas.formula import Formula, to_formula
from rlike.formulas.terms import Terms, updated_terms


def scope_terms(terms: Terms, scope: Any) -> Terms:
    """A scope's terms. A dot in it stands for the model's own."""
    return updated_terms(Formula(terms.node), to_formula(scope))


def droppable(terms: Terms, lower: Terms | None = None) -> list[int]:
    """The positions of the terms outside `lower` that no other such term contains."""
    kept = set() if lower is None else set(lower.keys)
    if lower is not None:
        _require(lower, set(terms.keys), "lower")
    free = [key for key in terms.keys if key not in kept]
    interactions = [key for key in free if len(key) > 1]
    return [
        number
        for number, key in enumerate(terms.keys)
        if key not in kept and not any(key < other for other in interactions)
    ]


def addable(terms: Terms, upper: Terms) -> list[int]:
    """The positions in `upper` of the absent terms that contain no other absent term."""
    _require(terms, set(upper.keys), "upper")
    present = set(terms.keys)
    absent = [key for key in upper.keys if key not in present]
    return [
        number
        for number, key in enumerate(upper.keys)
        if key not in present and (len(key) == 1 or not any(other < key for other in absent))
    ]


def surviving_keys(terms: Terms, combined: Terms) -> list[frozenset[str]]:
    """The terms that R keeps while it scores additions: it loses an `a:b` that becomes `b:a`."""
    return [
        key
        for key, label in zip(terms.keys, terms.labels)
        if len(key) == 1 or label in combined.labels
    ]


def _require(inner: Terms, outer: set[frozenset[str]], bound: str) -> None:
    strays = [
        single_quoted(label) for label, key in zip(inner.labels, inner.keys) if key not in outer
    ]
    if strays:
        named = f"{plural('term', len(strays))} {', '.join(strays)}"
        raise RValueError(f"{bound} scope has {named} not included in model")
