"""Questions about R code that need no translating: what it assigns, and what it reads first."""

from collections.abc import Collection, Iterable, Iterator

from rlike.syntax.deparse import deparse
from rlike.syntax.tree import (
    Argument,
    Call,
    Constant,
    Function,
    Name,
    Node,
    Number,
    String,
    call,
    is_call,
    walk,
)

ASSIGNMENTS = ("<-", "=")
DOT = Name(".")
LOOPS = ("for", "while", "repeat")
_NEED_STATEMENTS = (*ASSIGNMENTS, *LOOPS, "<<-", "%<>%", "assign", "return", "missing", "match.arg")


def text_of(node: Node | None) -> str | None:
    """A name or a string, where R takes either."""
    return node.id if isinstance(node, Name) else node.value if isinstance(node, String) else None


def bare(node: Node) -> Node:
    """An expression without the parentheses, or braces, around it."""
    while isinstance(node, Call) and node.name in ("(", "{") and len(node.operands) == 1:
        node = node.operands[0]
    return node


def statements_of(node: Function) -> list[Node]:
    """A function's body, a statement at a time."""
    body = node.body
    return (
        body.operands if isinstance(body, Call) and body.name == "{" and body.operands else [body]
    )


def target_name(target: Node) -> str | None:
    """The variable that an assignment changes: `d` in `names(d)[2] <- "b"`."""
    while isinstance(target, Call) and target.operands:
        target = target.operands[0]
    return text_of(target)


def own_calls(node: Node) -> Iterator[Call]:
    """The calls in some code, less those inside `local` and the functions that it defines."""
    pending = [node]
    while pending:
        if isinstance(node := pending.pop(), Call) and node.name != "local":
            yield node
            pending += [*reversed(node.operands), node.function]


def all_calls(statements: Iterable[Node]) -> Iterator[Call]:
    """The calls in some code, at any depth."""
    return (node for statement in statements for node in walk(statement) if isinstance(node, Call))


def step_of(right: Node, left: Node = DOT) -> Call:
    """The call that one step of a pipe makes on its input."""
    if not isinstance(right, Call) or right.name in ("(", "::"):
        return Call(right, (Argument(None, left),), span=right.span)
    if right.name == "{" or DOT in right.operands:
        return right
    return Call(right.function, (Argument(None, left), *right.arguments), span=right.span)


def piped_calls(statements: Iterable[Node]) -> Iterator[Call]:
    """As `all_calls`, with `x %>% f(y)` as `f(x, y)`."""
    steps = set()
    for node in all_calls(statements):
        if node.name == "%>%" and len(node.operands) == 2:
            left, right = node.operands
            steps.add(id(right))
            yield step_of(right, left)
        elif id(node) not in steps:
            yield node


def is_global_environment(node: Node | None) -> bool:
    """Whether an argument is `.GlobalEnv` or `globalenv()`."""
    return node in (Name(".GlobalEnv"), call("globalenv"))


def as_assignment(node: Call) -> Call | None:
    """`assign("x", v)` as `x <- v` or, in the global environment, as `x <<- v`."""
    match node.arguments if node.name == "assign" else ():
        case (None | "x", String(name)), (None | "value", Node() as value), *rest if name:
            if not rest:
                return call("<-", Name(name), value)
            if len(rest) == 1 and is_global_environment(rest[0].value):
                return call("<<-", Name(name), value)
    return None


def names_given(node: Call) -> list[str]:
    """The names in `data(a, "b", package = p)`."""
    return [name for tag, value in node.arguments if not tag and (name := text_of(value))]


def bound_by(node: Call, arrows: Collection[str]) -> list[str]:
    """The variables that one call binds, if it is one of `arrows`."""
    node = as_assignment(node) or node
    if node.name in arrows and node.operands:
        return [name] if (name := target_name(node.operands[0])) else []
    return names_given(node) if node.name == "data" and "for" in arrows else []


def assigned(node: Node, arrows: Collection[str] = (*ASSIGNMENTS, "%<>%", "for")) -> list[str]:
    """The variables that some code binds in its own scope."""
    return list(dict.fromkeys(name for c in own_calls(node) for name in bound_by(c, arrows)))


def rebound(node: Node) -> set[str]:
    """Those of `assigned` that get a whole new value, not just new parts."""
    whole = (c for c in own_calls(node) if c.operands and not isinstance(c.operands[0], Call))
    return {name for c in whole for name in bound_by(c, (*ASSIGNMENTS, "%<>%", "for"))}


def assigned_from_inside(statements: Iterable[Node]) -> set[str]:
    """The variables that `<<-` changes, at any depth."""
    return {name for node in all_calls(statements) for name in bound_by(node, ("<<-",))}


def all_variables(statements: Iterable[Node]) -> list[str]:
    """Every variable and parameter of a script, in any scope."""
    found: list[str] = []
    for node in (node for statement in statements for node in walk(statement)):
        if isinstance(node, Function):
            found += [name for name, _ in node.parameters if name and name != "..."]
        elif isinstance(node, Call):
            found += bound_by(node, (*ASSIGNMENTS, "<<-", "%<>%", "for"))
    return list(dict.fromkeys(found))


def mentioned(node: Node) -> set[str]:
    """Every name in some code."""
    return {part.id for part in walk(node) if isinstance(part, Name)}


def read_before_assigned(node: Node, bound: set[str], functions: bool = True) -> set[str]:
    """The names that code may read, or call, before it binds them. It adds to `bound`."""
    if isinstance(node, Name):
        return {node.id} - bound
    if not isinstance(node, Call) or node.name == "local":
        return set()
    node = as_assignment(node) or node
    operands = node.operands
    if node.name in ASSIGNMENTS and len(operands) == 2:
        found = read_before_assigned(operands[1], bound, functions)
        if isinstance(operands[0], Call):
            found |= read_before_assigned(operands[0], bound, functions)
        bound.add(target_name(operands[0]) or "")
        return found
    if node.name == "for":
        found = read_before_assigned(operands[1], bound, functions)
        bound.add(text_of(operands[0]) or "")
        return found | read_before_assigned(operands[2], bound, functions)
    if node.name == "if":
        found = read_before_assigned(operands[0], bound, functions)
        branches = [set(bound), set(bound)]
        for branch, own in zip(operands[1:], branches):
            found |= read_before_assigned(branch, own, functions)
        bound |= branches[0] & branches[1]
        return found
    if node.name in ("try", "tryCatch"):
        bound = set(bound)  # an error may come before any of its assignments
    if node.name == "~":
        return set()
    if node.name == "$":
        return read_before_assigned(operands[0], bound, functions) if operands else set()
    parts = [node.function, *operands] if functions or not node.name else operands
    return set().union(*[read_before_assigned(part, bound, functions) for part in parts])


def is_expression(node: Node) -> bool:
    """Whether code fits in one Python expression, so that a function of it can be a lambda."""
    for part in walk(node):
        if is_call(part, *_NEED_STATEMENTS):
            return False
        if isinstance(part, Call) and part.name == "{" and len(part.operands) != 1:
            return False
        if isinstance(part, Function) and not all(is_literal(v) for _, v in part.parameters if v):
            return False
    return True


def is_literal(node: Node) -> bool:
    """Whether an expression is a constant, which reads no variable and can be a default."""
    if isinstance(node, Call):
        return node.name == "-" and len(node.operands) == 1 and is_literal(node.operands[0])
    return isinstance(node, Number | String | Constant)


def sole_values(statements: Iterable[Node]) -> dict[str, Node]:
    """The value of each name that some code binds just once."""
    values: dict[str | None, list[Node]] = {}
    for node in (node for statement in statements for node in own_calls(statement)):
        if node.name in ASSIGNMENTS and len(node.operands) == 2:
            values.setdefault(target_name(node.operands[0]), []).append(node.operands[1])
    return {name: found[0] for name, found in values.items() if name and len(found) == 1}


def sole_definitions(statements: Iterable[Node]) -> dict[str, Function]:
    """The functions whose names some code binds once, and to nothing else."""
    return {name: f for name, f in sole_values(statements).items() if isinstance(f, Function)}


def definitions(statements: Iterable[Node]) -> list[tuple[str, Function]]:
    """Every function that some code gives a name, in any scope."""
    pairs = (c.operands for c in all_calls(statements) if c.name in (*ASSIGNMENTS, "<<-"))
    return [
        (name, function)
        for pair in pairs
        if len(pair) == 2
        and (name := text_of(pair[0]))
        and isinstance(function := bare(pair[1]), Function)
    ]


def is_read_later(name: str, statements: Iterable[Node], offset: int) -> bool:
    """Whether the statements past a place in the source may read a variable before binding it."""
    bound: set[str] = set()
    for statement in (statement for statement in statements if statement.span[0] >= offset):
        if name in read_before_assigned(statement, bound, functions=False):
            return True
        if name in bound:
            break
    return False


def has_needless_parentheses(node: Node) -> bool:
    """Whether some parentheses would not come back if the expression were written afresh."""
    has_any = any(is_call(part, "(") for part in walk(node))
    return has_any and deparse(_without_parentheses(node)) != deparse(node)


def _without_parentheses(node: Node) -> Node:
    if not isinstance(node, Call) or node.name == "~":
        return node
    if node.name == "(":
        return _without_parentheses(node.operands[0])
    arguments = (Argument(n, v and _without_parentheses(v)) for n, v in node.arguments)
    return Call(node.function, tuple(arguments))
