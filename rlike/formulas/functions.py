"""R's functions on formulas."""

from typing import Any

from rlike.base.language.evaluation import caller_scope
from rlike.base.registry import generic, r_function
from rlike.base.values.conversion import as_texts
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.design import design_of
from rlike.formulas.formula import Formula, tilde, to_formula, variable_names
from rlike.formulas.model_call import frame_of
from rlike.formulas.snapshot import ModelData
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
    return to_formula(x)


@r_function("reformulate")
def reformulate(termlabels: Any, response: Any = None, intercept: bool = True) -> Formula:
    """R's `reformulate`: a formula from the text of its terms.

    >>> reformulate(c("a", "log(b)"), response="y")
    y ~ a + log(b)
    """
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
def terms(x: Any, data: Any = None) -> Terms:
    """R's `terms`: the structure of a formula or a fit.

    >>> terms("y ~ a * b").labels
    ('a', 'b', 'a:b')
    """
    return x if isinstance(x, Terms) else terms_of(to_formula(x), ModelData(data).names())


@generic("update", formulas=("object", "formula_", "new"), quoted=("subset", "weights", "offset"))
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
    weights: Any = None,
    offset: Any = None,
) -> Any:
    """R's `model.frame`: the variables of a formula or a fit, on the rows used.

    >>> model_frame("~ log(x)", data=dict(x=c(1, NA)))
      log(x)
    1      0
    """
    extras = {"weights": weights, "offset": offset}
    return frame_of(formula, data, subset, na_action, drop_unused_levels, **extras).to_frame()


@generic("model.matrix", formulas=("object",))
def model_matrix(object: Any, data: Any = None, contrasts_arg: Any = None) -> Any:
    """R's `model.matrix`, of a formula or a fit. Its `design_info` is patsy's.

    >>> model_matrix("~ g", data=dict(g=c("a", "b"))).design_info.column_names
    ['(Intercept)', 'gb']
    """
    frame = frame_of(object, data)
    return design_of(frame, contrasts_arg).model_matrix(frame)


@r_function("offset")
def offset(object: Any) -> Any:
    """R's `offset`: in a formula, a term whose coefficient is fixed at 1.

    >>> offset(c(1, 2))
    [1] 1 2
    """
    return object
