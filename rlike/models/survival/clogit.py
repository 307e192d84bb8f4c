"""Conditional logistic regression, which is a Cox model with one time and many strata."""

from dataclasses import dataclass, fields
from typing import Any

from rlike.base.language.calls import current_call, written_call
from rlike.base.language.evaluation import caller_scope, invoke
from rlike.base.registry import match_arg, r_function, r_method
from rlike.errors import RValueError, UnsupportedError
from rlike.formulas.formula import Formula, to_formula
from rlike.models.survival.cox_fit import coxph
from rlike.models.survival.cox_model import CoxModel, NullCoxModel
from rlike.models.survival.curves import survfit
from rlike.syntax.tree import Argument, Call, Name, Number, String, call

_TIES = {"exact": "exact", "approximate": "breslow", "efron": "efron", "breslow": "breslow"}


@dataclass(eq=False, repr=False)
class ConditionalLogit(CoxModel):
    """Its `call` is the one to `coxph`, and `userCall` the one to `clogit`."""

    userCall: Call
    r_class = ("clogit", "coxph")
    r_fields = (*CoxModel.r_fields, "userCall")

    @property
    def printed_call(self) -> Call:
        return self.userCall


@r_function("clogit", package="survival", quoted=("subset", "weights"))
def clogit(
    formula: Any,
    data: Any = None,
    weights: Any = None,
    subset: Any = None,
    na_action: Any = None,
    method: str = "exact",
) -> ConditionalLogit:
    """R's `clogit`: logistic regression within matched sets, which `strata()` gives.

    >>> coef(clogit("case ~ spontaneous + strata(stratum)", data=data("infert")))
    spontaneous
       1.176832
    """
    given, ties = to_formula(formula), _TIES[match_arg(method, _TIES, "method")]
    if len(given.node.operands) < 2:
        raise RValueError("the formula needs a response, which marks the cases")
    case = given.node.operands[0]
    times = call("+", Number(1), call("*", Number(0), case))
    node = call("~", call("Surv", times, case), given.right)
    written = dict(current_call().arguments) | {"formula": node, "method": String(ties)}
    echo = Call(Name("coxph"), tuple(Argument(*pair) for pair in written.items()))
    arguments = Formula(node, given.scope), data, weights, subset, na_action
    fit = invoke(coxph, arguments, {"method": ties}, echo, caller_scope())
    if isinstance(fit, NullCoxModel):
        raise UnsupportedError("clogit needs a covariate")
    parts = {part.name: getattr(fit, part.name) for part in fields(fit) if part.init}
    return ConditionalLogit(**parts, userCall=written_call())


@r_method(survfit, ConditionalLogit)
def _survfit(formula: ConditionalLogit, *args: Any, **options: Any) -> Any:
    raise RValueError("predicted survival curves are not defined for a clogit model")
