"""tidyselect: R text that picks columns, such as `-c(a, b)`, `x:z` or `starts_with("w")`."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from rlike.base.frames.frame import column_at, column_names
from rlike.base.language.evaluation import Quoted, evaluate, special_form
from rlike.base.language.scope import ABSENT, Scope
from rlike.base.registry import FUNCTIONS
from rlike.base.values.conversion import as_texts, as_vector
from rlike.errors import RNameError, RTypeError, RValueError, UnsupportedError, did_you_mean
from rlike.syntax.deparse import deparse
from rlike.syntax.tree import Call, Name, Node, call, is_call
from rlike.tidyverse.quoting import bare, function_node, quoted_about

# Positions from 0, in order, each with its new name or "".
Picked = dict[int, str]

_TEXT_TESTS: dict[str, Callable[[str, str], bool]] = {
    "starts_with": str.startswith,
    "ends_with": str.endswith,
    "contains": str.__contains__,
}
_HELPERS = (
    *(*_TEXT_TESTS, "matches", "num_range"),
    *("everything", "last_col", "all_of", "any_of", "one_of", "where"),
)


@special_form(*_HELPERS, "vars")
def _outside_a_selection(node: Call, scope: Scope) -> Any:
    raise RValueError(f"`{node.name}()` must be used within a *selecting* function.")


class _Selector:
    """Walks a selection over one frame's columns."""

    def __init__(self, frame: Any) -> None:
        self.frame, self.names = frame, column_names(frame)
        self.positions = {name: i for i, name in enumerate(self.names)}

    def union(self, arguments: Iterable[tuple[str | None, Any]]) -> Picked:
        """R's `c`: each argument adds columns, or with a minus sign takes them away."""
        picked: Picked = {}
        for i, (name, argument) in enumerate(arguments):
            removed = self._removed(argument)
            if removed is not None:
                picked = self._without(picked if i else self._all(), removed)
                continue
            found = self.node(*argument) if isinstance(argument, Quoted) else self.value(argument)
            for j, (position, own) in enumerate(found.items(), 1):
                new = name and (f"{name}{j}" if len(found) > 1 else name)
                earlier = picked.get(position, "")
                picked[position] = new or own or earlier
                if earlier and picked[position] != earlier:
                    raise UnsupportedError(
                        f"column `{self.names[position]}` can get only one new name; "
                        "copy it with mutate()"
                    )
        return picked

    def _removed(self, argument: Any) -> Picked | None:
        if not isinstance(argument, Quoted):
            vector = as_vector(argument)
            negative = vector.type in ("integer", "double") and (vector.values < 0).any()
            return self.value(-vector) if negative else None
        node = argument.node
        if isinstance(node, Call) and node.name == "-" and len(node.arguments) == 1:
            return self.node(node.operands[0], argument.scope)
        return None

    def _all(self) -> Picked:
        return dict.fromkeys(range(len(self.names)), "")

    @staticmethod
    def _without(picked: Picked, removed: Picked) -> Picked:
        return {position: name for position, name in picked.items() if position not in removed}

    def node(self, node: Node, scope: Scope) -> Picked:
        """The columns that one expression picks."""
        node = bare(node)
        if isinstance(node, Name):
            outer = ABSENT if node.id in self.positions else scope.find(node.id)
            return self.value(node.id if outer is ABSENT or callable(outer) else outer)
        if not isinstance(node, Call):
            return self.value(evaluate(node, scope))
        if node.name in ("c", "(", "vars"):
            return self.union((n, Quoted(x, scope)) for n, x in node.arguments if x is not None)
        if node.name in _HELPERS:
            return self._helper(node, scope)
        if node.name == ":" and all(is_call(end, "-") for end in node.operands):
            ends = (end.operands[0] for end in node.operands if isinstance(end, Call))
            return self.node(call("!", call(":", *ends)), scope)
        if node.name in (":", "|", "&", "!") or (node.name == "-" and len(node.arguments) == 1):
            return self._operate(node.name, [self.node(x, scope) for x in node.operands])
        return self.value(evaluate(node, scope))

    def _operate(self, operator: str, sides: list[Picked]) -> Picked:
        if len(sides) == 1:
            return self._without(self._all(), sides[0])
        left, right = sides
        if operator != ":":
            return left | right if operator == "|" else {i: left[i] for i in left if i in right}
        if not (left and right):
            raise RValueError("Each end of `:` must be one column.")
        first, last = next(iter(left)), next(iter(right))
        step = 1 if last >= first else -1
        return dict.fromkeys(range(first, last + step, step), "")

    def value(self, x: Any, strict: bool = True) -> Picked:
        """Columns by name, or by position from 1. Unless `strict`, they need not exist."""
        vector = as_vector(x)
        if vector.missing().any() or (vector.type == "logical" and len(vector)):
            raise RTypeError("Can't select columns with logical or missing values.")
        if vector.type == "character" or vector.r_class:
            wanted = vector.texts().tolist()
            found = [self.positions.get(name, -1) for name in wanted]
        elif (vector.values % 1).any():
            raise RTypeError("Can't select columns with positions that are not whole numbers.")
        elif (vector.values < 0).all() and len(vector):
            return self._without(self._all(), self.value(-vector, strict))
        else:
            wanted = [int(i) for i in vector.values if i]
            found = [i - 1 if 0 < i <= len(self.names) else -1 for i in wanted]
        if strict and -1 in found:
            name = wanted[found.index(-1)]
            raise RNameError(
                f"Column `{name}` doesn't exist{did_you_mean(str(name), self.names) or '.'}"
            )
        return {i: new or "" for i, new in zip(found, vector.names or [""] * len(found)) if i >= 0}

    def _helper(self, node: Call, scope: Scope) -> Picked:
        options = {n: evaluate(function_node(x), scope) for n, x in node.arguments if n and x}
        given = [evaluate(function_node(x), scope) for n, x in node.arguments if not n and x]
        given += [options.pop(name) for name in ("match", "offset", "x", "fn") if name in options]
        ignore_case = bool(options.pop("ignore.case", True))
        if node.name == "one_of":
            given = [[name for names in given for name in as_texts(names)]]
        wanted = {"everything": (0,), "last_col": (0, 1), "num_range": (2,)}.get(
            node.name or "", (1,)
        )
        if options or len(given) not in wanted:
            raise RTypeError(f"unused, missing or unsupported argument in {deparse(node)}")
        match node.name:
            case "everything":
                return self._all()
            case "last_col":
                return self.value(len(self.names) - sum(given))
            case "num_range":
                return self.value(FUNCTIONS["paste0"].function(*given), strict=False)
            case "all_of" | "any_of" | "one_of":
                return self.value(given[0], strict=node.name == "all_of")
            case "where":
                return {i: "" for i in self._all() if given[0](column_at(self.frame, i))}
        tests = (self._matching(node.name or "", text, ignore_case) for text in as_texts(given[0]))
        return {int(i): "" for passed in tests for i in np.flatnonzero(passed)}

    def _matching(self, helper: str, text: str, ignore_case: bool) -> Any:
        if helper == "matches":
            return FUNCTIONS["grepl"].function(text, self.names, ignore_case=ignore_case).values
        fold = str.lower if ignore_case else str
        return [_TEXT_TESTS[helper](fold(name), fold(text)) for name in self.names]


def select_columns(frame: Any, arguments: Iterable[tuple[str, Any]]) -> dict[str, str]:
    """The names of the picked columns, in order, each with the name that it is to get."""
    selector = _Selector(frame)
    picked = selector.union((name, quoted_about(frame, x)) for name, x in arguments)
    return {selector.names[i]: new or selector.names[i] for i, new in picked.items()}


def selected_names(frame: Any, selection: Any) -> list[str]:
    """The names of the columns that one argument picks. None picks none."""
    return list(select_columns(frame, [("", selection)]))


def selected_name(frame: Any, selection: Any, parameter: str) -> str:
    """The name of the one column that an argument picks."""
    picked = selected_names(frame, selection)
    if len(picked) != 1:
        raise RValueError(f"`{parameter}` must select exactly one column, not {len(picked)}.")
    return picked[0]
