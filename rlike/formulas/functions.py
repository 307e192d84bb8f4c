"""R's functions on formulas."""

from typing import Any

from rlike.base.frames.frame import column_at, row_labels
from rlike.base.language.evaluation import caller_scope
from rlike.base.protocol import dollar
from rlike.base.registry import generic, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formulas.design import design_of
from rlike.formulas.formula import Formula, tilde, to_formula, variable_names
from rlike.formulas.framing import with_levels
from rlike.formulas.model_call import frame_of
from rlike.formulas.snapshot import ModelData, terms_behind
from rlike.formulas.terms import Terms, terms_of, updated_terms
from rlike.syntax.parser import parse
from rlike.syntax.tree import Node


@r_function("as.formula")
def as_formula(object: Any) -> Formula:
    """R's `as.formula`.

    >>> as_formula("y~a*b")
    y ~ a * b
    """
    return to_formula(object)


@r_function("formula", formulas=("x",))
def formula(x: Any) -> Formula:
    """R's `formula`: of text, terms or a fit.

    >>> formula(lm("dist ~ .", data=data("cars")))
    dist ~ speed
    """
    found = to_formula(x)
    return Formula(found.node, found.scope, found.source)


@r_function("reformulate")
def reformulate(termlabels: Any, response: Any = None, intercept: bool = True) -> Formula:
    """R's `reformulate`: a formula from the text of its terms.

    >>> reformulate(c("a", "log(b)"), response="y")
    y ~ a + log(b)
    """
    if as_vector(termlabels).type != "character" and len(as_vector(termlabels)):
        raise RTypeError("'termlabels' must be a character vector")
    right = " + ".join(as_texts(termlabels)) or "1"
    left = (
        response if response is None or isinstance(response, Node) else parse(*as_texts(response))
    )
    return Formula(tilde(left, parse(right if intercept else f"{right} - 1")), caller_scope())


@r_function("all.vars", formulas=("expr",))
def all_vars(expr: Any) -> Vector:
    """R's `all.vars`: the variables that a formula names.

    >>> all_vars("log(y) ~ x")
    [1] "y" "x"
    """
    node = expr if isinstance(expr, Node) else to_formula(expr).node
    return Vector(variable_names(node), "character")


@generic("terms", formulas=("x",))
def terms(x: Any, data: Any = None, *, keep_order: bool = False) -> Terms:
    """R's `terms`: the structure of a formula or a fit. `keep_order` leaves terms as written.

    >>> terms("y ~ a * b").labels
    ('a', 'b', 'a:b')
    """
    return terms_of(to_formula(x), ModelData(data).names(), keep_order)


@r_function("delete.response")
def delete_response(termobj: Any) -> Terms:
    """R's `delete.response`: the terms of the right side, to build a design for new data.

    >>> formula(delete_response(terms("y ~ a")))
    ~a
    """
    return terms(termobj).without_response()


@generic(
    "update",
    formulas=("object", "formula_", "new"),
    quoted=("subset", "weights", "id", "cluster", "tt", "offset"),
)
def update(object: Any, formula_: Any = None, **changes: Any) -> Any:
    """R's `update`: change a formula, or fit a model again with changed arguments.

    >>> update("y ~ a + b", ". ~ . - a")
    y ~ b
    """
    new = changes.pop("new", formula_)
    if changes:
        raise RValueError(f"update() of a formula takes no argument '{next(iter(changes))}'")
    old = to_formula(object)
    return Formula(updated_terms(old, to_formula(new)).node, old.scope)


@generic("model.frame", quoted=("subset", "weights", "offset"))
def model_frame(
    formula: Any,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
    drop_unused_levels: bool = False,
    xlev: Any = None,
    weights: Any = None,
    offset: Any = None,
) -> Any:
    """R's `model.frame`: the variables of a formula or a fit, on the rows used.

    >>> model_frame("~ log(x)", data=dict(x=c(1, NA)))
      log(x)
    1      0
    """
    extras = {"weights": weights, "offset": offset}
    frame = frame_of(formula, data, subset, na_action, drop_unused_levels, **extras)
    return with_levels(frame, xlev).to_frame()


@generic("model.matrix", formulas=("object",))
def model_matrix(object: Any, data: Any = None, contrasts_arg: Any = None, xlev: Any = None) -> Any:
    """R's `model.matrix`, of a formula or a fit. Its `design_info` is patsy's.

    >>> model_matrix("~ g", data=dict(g=c("a", "b"))).design_info.column_names
    ['(Intercept)', 'gb']
    """
    source = ModelData(data, evaluated=True)
    frame = frame_of(object, source, na_action="na.pass" if source.recipes else None)
    frame = with_levels(frame, xlev)
    return design_of(frame, contrasts_arg).model_matrix(frame)


@r_function("offset")
def offset(object: Any) -> Any:
    """R's `offset`: in a formula, a term whose coefficient is fixed at 1.

    >>> offset(c(1, 2))
    [1] 1 2
    """
    return object


def _terms_of_frame(data: Any) -> Terms:
    found = terms_behind(data)
    if found is None:
        raise RTypeError("expected a model frame, from model_frame()")
    return found


@r_function("model.response")
def model_response(data: Any) -> Any:
    """R's `model.response`: the left side's values in a model frame.

    >>> model_response(model_frame("log(y) ~ 1", data=dict(y=c(1, 1))))
    1 2
    0 0
    """
    if not _terms_of_frame(data).has_response:
        return None
    y, labels = column_at(data, 0), row_labels(data)
    if isinstance(y, Array):
        return y if y.rows_are_elements else y.with_dimnames([labels, y.dimnames[1]])
    return y.with_names(labels)


@r_function("model.weights")
def model_weights(x: Any) -> Any:
    """R's `model.weights`: the weights in a model frame, or None.

    >>> model_weights(model_frame("~ x", data=dict(x=c(1, 2)), weights="1/x"))
    [1] 1.0 0.5
    """
    return dollar(x, "(weights)") if "(weights)" in _terms_of_frame(x).classes else None


@r_function("model.offset")
def model_offset(x: Any) -> Any:
    """R's `model.offset`: the sum of the offsets in a model frame, or None.

    >>> model_offset(model_frame("~ offset(x)", data=dict(x=c(1, 2)), offset="x"))
    [1] 2 4
    """
    found = _terms_of_frame(x)
    names = ["(offset)", *(found.names[i] for i in found.offsets)]
    parts = [dollar(x, name) for name in names if name in x.columns]
    return sum(parts[1:], parts[0]) if parts else None
