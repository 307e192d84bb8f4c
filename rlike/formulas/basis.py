"""The matrix that `poly`, `bs` and `ns` return, and the reuse of what they learned."""

from typing import Any

import numpy as np

from rlike.base.language.matching import match_arguments
from rlike.base.registry import DOTS, FUNCTIONS, as_r
from rlike.base.signatures import parameters
from rlike.base.values.array import Array
from rlike.base.values.lists import RList, list_pairs
from rlike.formulas.terms import called_name
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Argument, Call, Constant, Name, Node, Number

# For each function, the attributes of its result that go back in as arguments at prediction.
_LEARNED = {
    "poly": {"coefs": "coefs"},
    "bs": {name: name for name in ("degree", "knots", "Boundary.knots", "intercept")},
    "ns": {name: name for name in ("knots", "Boundary.knots", "intercept")},
    "scale": {"scaled:center": "center", "scaled:scale": "scale"},
}


def basis_matrix(values: np.ndarray, attrs: dict[str, Any], names: Any = None) -> Array:
    """Columns named 1, 2, ... with what was learned as attributes."""
    return Array(values, "double", (None, names or np.arange(1, values.shape[1] + 1)), None, attrs)


def prediction_node(node: Node, value: Any) -> Node:
    """R's `makepredictcall`: a variable's call, with what it learned from the data written in."""
    function = called_name(node) or ""
    if function not in _LEARNED or not isinstance(node, Call):
        return node
    attrs = getattr(value, "attrs", {})
    learned = {name: attrs[attr] for attr, name in _LEARNED[function].items() if attr in attrs}
    names = [name for name, _ in node.arguments]
    matched = match_arguments(function, parameters(FUNCTIONS[function].function), names)
    replaced = {*map(python_name, learned), "df"}
    kept = [
        Argument(name if parameter in (DOTS, "x") else parameter, argument)
        for parameter, (name, argument) in zip(matched, node.arguments)
        if parameter not in replaced
    ]
    added = [Argument(name, _constant(value)) for name, value in learned.items()]
    return Call(node.function, (*kept, *added))


def basis_at(basis: Array, points: Any) -> Any:
    """R's `predict` of a `poly`, `bs` or `ns` matrix: the same basis at other points."""
    function, attrs = basis.attrs["class"][0], basis.attrs
    learned = {
        python_name(new): attrs[old] for old, new in _LEARNED[function].items() if old in attrs
    }
    if function != "poly":
        return FUNCTIONS[function].function(points, **learned)
    degree = max(attrs["degree"])
    result = FUNCTIONS[function].function(points, degree=degree, raw=not learned, **learned)
    return Array(result.values, "double", result.dimnames)


def _constant(value: Any) -> Node:
    if isinstance(value, bool):
        return Constant(str(value).upper())
    value = as_r(value)
    if isinstance(value, RList):
        items = (Argument(name or None, _constant(item)) for name, item in list_pairs(value))
        return Call(Name("list"), tuple(items))
    numbers = [*map(Number, value.flat.tolist())]
    if len(numbers) == 1:
        return numbers[0]
    return Call(Name("c"), tuple(Argument(None, number) for number in numbers), is_value=True)
