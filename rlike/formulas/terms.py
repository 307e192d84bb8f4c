"""R's terms object: a formula's variables, its terms in order, and how each term is coded."""

import itertools
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from typing import Any

import numpy as np

from rlike.base.printing.lists import attribute_lines
from rlike.base.protocol import RObject, render
from rlike.base.values.array import Array
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.algebra import BINARY_OPERATORS, OPERATORS, Expansion, members
from rlike.formulas.formula import Formula, tilde, variable_names
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.grammar import binary_power
from rlike.syntax.parser import parse
from rlike.syntax.tree import (
    Argument,
    Call,
    Constant,
    Name,
    Node,
    Number,
    Verbatim,
    call,
    is_call,
    left_chain,
    walk,
)

DOT = Name(".")
Term = tuple[int, ...]  # positions among the variables


@dataclass(frozen=True, eq=False, repr=False)
class Terms(RObject):
    """The structure of a formula. A response is the first variable; `texts` spells each one."""

    written: Call | None
    variables: tuple[Node, ...]
    texts: tuple[str, ...]
    terms: tuple[Term, ...]
    has_response: bool
    intercept: bool
    # Terms that come from a model frame know each variable's class, and its call for new data.
    recipes: Mapping[str, Node] = field(default_factory=dict)
    classes: Mapping[str, str] = field(default_factory=dict)
    r_class = ("terms", "formula")

    @cached_property
    def node(self) -> Call:
        """The formula as written, or else as a plain sum of its terms."""
        return self.written or self.simplified()

    def to_formula(self) -> Formula:
        """The formula, with any dot expanded."""
        return Formula(self.node, terms=self)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Each variable's column name in a model frame: a lone name has no backticks."""
        return tuple(v.id if isinstance(v, Name) else t for v, t in zip(self.variables, self.texts))

    @property
    def predictors(self) -> tuple[str, ...]:
        """The names of the variables on the right side."""
        return self.names[1:] if self.has_response else self.names

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """R's `term.labels`."""
        return tuple(":".join([self.texts[i] for i in term]) for term in self.terms)

    @cached_property
    def offsets(self) -> tuple[int, ...]:
        """The variables that are offsets."""
        return self.calling("offset")

    def calling(self, *functions: str) -> tuple[int, ...]:
        """The variables that call one of these functions: R's specials, such as `strata`."""
        calls = [(i, node) for i, node in enumerate(self.variables) if isinstance(node, Call)]
        return tuple(i for i, node in calls if called_name(node) in functions)

    @cached_property
    def contrasted(self) -> tuple[tuple[bool, ...], ...]:
        """For each variable of each term, whether a factor there takes contrasts.

        It does if the rest of the term lies within an earlier term. If not, it takes a column
        for every level (Chambers and Hastie 1992, section 2.4).
        """
        holders: dict[int, set[int]] = {}
        result = []
        for number, term in enumerate(self.terms):
            rests = ([holders.get(j, set()) for j in term if j != i] for i in term)
            result.append(tuple(not rest or bool(set.intersection(*rest)) for rest in rests))
            for i in term:
                holders.setdefault(i, set()).add(number)
        return tuple(result)

    def term_node(self, term: Term) -> Node:
        """One term as an expression."""
        parts = [_as_operand(self.variables[i]) for i in term]
        return reduce(lambda left, right: call(":", left, right), parts)

    def keeping(self, numbers: Iterable[int]) -> "Terms":
        """Only these terms, by position, over the same variables."""
        return replace(self, written=None, terms=tuple(self.terms[number] for number in numbers))

    def adding(self, other: "Terms", numbers: Iterable[int]) -> "Terms":
        """These terms and some of another formula's, by position, as `update` would add them."""
        variables = dict(zip(self.texts, self.variables))
        added = [other.terms[number] for number in numbers]
        variables |= {other.texts[i]: other.variables[i] for term in added for i in term}
        position = {text: i for i, text in enumerate(variables)}
        new = [tuple(sorted(position[other.texts[i]] for i in term)) for term in added]
        terms = tuple(sorted(dict.fromkeys([*self.terms, *new]), key=len))
        joined = replace(
            self, variables=tuple(variables.values()), texts=tuple(variables), terms=terms
        )
        return joined.reread()

    def dropping(self, number: int) -> "Terms":
        """All but one term, by position, as `update` would leave them."""
        rest = sorted(self.terms[:number] + self.terms[number + 1 :], key=len)
        return replace(self, terms=tuple(rest)).reread()

    def without_response(self) -> "Terms":
        """R's `delete.response`."""
        if not self.has_response:
            return self
        is_sorted = sorted(self.terms, key=len) == list(self.terms)
        right = _terms(tilde(None, self.node.operands[-1]), None, keep_order=not is_sorted)
        return replace(right, recipes=self.recipes, classes=self.classes)

    def reread(self) -> "Terms":
        """The terms of the simplified formula, whose variables may come in another order."""
        used = itertools.chain([0] if self.has_response else [], *self.terms, self.offsets)
        position = {old: new for new, old in enumerate(dict.fromkeys(used))}
        as_listed = [tuple(map(position.__getitem__, term)) for term in self.terms]
        terms = [tuple(sorted(term)) for term in as_listed]
        return replace(
            self,
            written=None if terms == as_listed else self.simplified(),
            recipes={},
            classes={},
            variables=tuple([self.variables[i] for i in position]),
            texts=tuple([self.texts[i] for i in position]),
            terms=tuple(terms),
        )

    @cached_property
    def keys(self) -> tuple[frozenset[str], ...]:
        """Each term as the set of its variables, to compare with another formula's."""
        return tuple([frozenset(map(self.texts.__getitem__, term)) for term in self.terms])

    def simplified(self) -> Call:
        """The formula as a plain sum of its terms and offsets, as `update` writes it."""
        parts = [*map(self.term_node, self.terms), *(self.variables[i] for i in self.offsets)]
        right = sum_node(parts or [Number(1)])
        response = self.variables[0] if self.has_response else None
        return tilde(response, right if self.intercept else call("-", right, Number(1)))

    @property
    def attrs(self) -> dict[str, Any]:
        """R's attributes, for `attr` and printing."""
        factors = np.zeros((len(self.variables), len(self.terms)), int)
        for number, (term, contrasted) in enumerate(zip(self.terms, self.contrasted)):
            factors[term, number] = np.where(contrasted, 1, 2)
        coding = Array(factors, None, (self.texts, self.labels))
        learned = {
            "predvars": call("list", *map(self.recipes.get, self.names, self.variables)),
            "dataClasses": Vector(list(self.classes.values()), "character", list(self.classes)),
        }
        return {
            "variables": call("list", *self.variables),
            **({"offset": Vector(np.add(self.offsets, 1))} if self.offsets else {}),
            "factors": coding if self.terms else Vector([], "integer"),
            "term.labels": Vector(self.labels, "character"),
            "order": Vector([len(term) for term in self.terms], "integer"),
            "intercept": Integer(self.intercept),
            "response": Integer(self.has_response),
            "class": Vector(self.r_class, "character"),
            ".Environment": Verbatim("<environment: R_GlobalEnv>"),
            **(learned if self.classes else {}),
        }


@render.register(Terms)
def _terms_lines(x: Terms) -> list[str]:
    shown = {name: value for name, value in x.attrs.items() if name != "class"}
    return deparse_lines(x.node) + attribute_lines(shown)


def called_name(node: Node) -> str | None:
    """The function that a variable calls, less any `package::`."""
    function = node.function if isinstance(node, Call) else None
    if isinstance(function, Call) and function.name == "::":
        function = function.operands[1]
    return function.id if isinstance(function, Name) else None


def _as_operand(node: Node) -> Node:
    loose = isinstance(node, Call) and 0 < binary_power(node.name) < binary_power("+")
    return call("(", node) if loose else node


def sum_node(parts: Sequence[Node]) -> Node:
    """`a + b + c`."""
    return reduce(lambda left, right: call("+", left, right), parts)


def terms_of(
    formula: Formula, columns: Collection[str] | None = None, keep_order: bool = False
) -> Terms:
    """A formula's terms. A dot stands for those of the data's `columns` not in the response."""
    if formula.terms is not None:
        return formula.terms
    if formula.source is None or keep_order:
        return _terms(formula.node, columns, keep_order)
    has_dot = columns is not None and "." in formula.source
    return _terms_of_text(formula.source, tuple(columns or ()) if has_dot else None)


@lru_cache(maxsize=256)
def _terms_of_text(source: str, columns: tuple[str, ...] | None) -> Terms:
    return _terms(next(n for n in walk(parse(source)) if is_call(n, "~")), columns)


def _terms(node: Any, columns: Collection[str] | None, keep_order: bool = False) -> Terms:
    formula = Formula(node)
    response, right = formula.response, formula.right
    expansion = Expansion()
    if response is not None:
        expansion.variable(response)
    if any(isinstance(part, Name) and part.id == "." for part in walk(right)):
        right = _dot_expanded(right, response, columns)
    found = expansion.terms(right)
    variables = tuple(expansion.variables)
    offsets = sum(1 << i for i, v in enumerate(variables) if called_name(v) == "offset")
    terms = [members(term) for term in found if not term & offsets]
    return Terms(
        tilde(response, right),
        variables,
        tuple(expansion.positions),
        tuple(terms if keep_order else sorted(terms, key=len)),
        response is not None,
        expansion.intercept,
    )


def _dot_expanded(right: Node, response: Node | None, columns: Collection[str] | None) -> Node:
    if columns is None:
        raise RValueError("'.' in formula and no 'data' argument")
    taken = set() if response is None else set(variable_names(response))
    others = [name for name in columns if name not in taken]
    if len(set(others)) < len(others):
        repeated = next(name for name in others if others.count(name) > 1)
        raise RValueError(f"duplicated name '{repeated}' in data frame using '.'")
    return replace_dot(right, sum_node([Name(name) for name in others] or [Number(1)]), False)


def replace_dot(node: Node, meaning: Node, inside_calls: bool = True) -> Node:
    """Put an expression where a dot stands. Under an operator, a sum gets parentheses."""
    if not isinstance(node, Call):
        return meaning if node == DOT else node
    compound = is_call(meaning, *BINARY_OPERATORS)

    def replaced(owner: Call, value: Node | None) -> Node | None:
        if isinstance(value, Name) and value.id == ".":
            binds = owner.name in BINARY_OPERATORS and compound
            return call("(", meaning) if binds else meaning
        return None if value is None else replace_dot(value, meaning, inside_calls)

    # A long sum nests to the left, so that side is rebuilt by a loop.
    chain = left_chain(node)[1]
    reached = len(chain)
    while reached and (inside_calls or chain[reached - 1].name in OPERATORS):
        reached -= 1
    result = chain[reached - 1] if reached else None
    for link in chain[reached:]:
        head = () if result is None else (Argument(None, result),)
        rest = tuple(Argument(n, replaced(link, value)) for n, value in link.arguments[len(head) :])
        result = Call(link.function, head + rest)
    return result or node


def updated_terms(old: Formula, new: Formula) -> Terms:
    """R's `update.formula`: each dot in `new` stands for that side of `old`."""
    response = old.response
    if new.response is not None:
        response = replace_dot(new.response, old.response or DOT)
    if response == Constant("NULL"):
        response = None
    return _terms(tilde(response, replace_dot(new.right, old.right)), None).reread()
