"""R's operators and names, as its help pages ?Syntax, ?Reserved and ?make.names give them."""

import keyword
import re

CONSTANTS = frozenset(
    {"TRUE", "FALSE", "NULL", "NA", "Inf", "NaN"}
    | {"NA_integer_", "NA_real_", "NA_character_", "NA_complex_"}
)
KEYWORDS = frozenset({"if", "else", "repeat", "while", "function", "for", "in", "next", "break"})

_BINARY = {
    operator: power
    for power, operators in {
        1: "?",
        2: "=",
        3: "<- <<- :=",
        4: "-> ->>",
        5: "~",
        6: "|| |",
        7: "&& &",
        9: "== != < > <= >=",
        10: "+ -",
        11: "* /",
        12: "|>",
        13: ":",
        15: "^",
        17: "$ @",
        18: ":: :::",
    }.items()
    for operator in operators.split()
}
UNARY = {"?": 1, "~": 5, "!": 8, "+": 14, "-": 14}
RIGHT_ASSOCIATIVE = frozenset({"=", "<-", "<<-", ":=", "^"})
ARGUMENT = 3  # the loosest operator inside an argument, where `=` gives a name
COMPARISON = 9
POSTFIX = 16  # calls and subscripts

NAME_PATTERN = r"(?:[^\W\d_]|\.(?!\d))[\w.]*"
_NAME = re.compile(NAME_PATTERN)


def binary_power(operator: str | None) -> int:
    """How tightly a binary operator binds; zero for anything else."""
    if operator and len(operator) > 1 and operator[0] == operator[-1] == "%":
        return _BINARY["|>"]
    return _BINARY.get(operator or "", 0)


def is_syntactic(name: str) -> bool:
    """Whether a name can be written without backticks."""
    return bool(_NAME.fullmatch(name)) and name not in CONSTANTS and name not in KEYWORDS


def python_name(r_name: str) -> str:
    """An R name in Python: dots become underscores, and a keyword gets one more."""
    name = r_name.replace(".", "_")
    return name + "_" if keyword.iskeyword(name) else name
