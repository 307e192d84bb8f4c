"""The vector functions, crossed with empty, missing, tied, huge, classed and non-ASCII input.

A case is one call, as R text. It passes if rlike prints what R prints, stops where R stops, or
says that the call is not supported.
"""

from scripts.differential.case import Case

PACKAGES = ()

INPUTS = """
    NULL; numeric(0); character(0); 3; NA; c(2.5, NA, 1, 7); c(2, 2, 2, 2); c(3L, 1L, 3L, 2L)
    c(0, -1.5, NaN, Inf); c(a = 1, b = 4, c = 2, d = 9); c(TRUE, FALSE, NA, TRUE)
    c("é", "b", NA, "B"); factor(c("u", "v", NA, "u")); ordered(c("l", "h", "h", "l"), c("l", "h"))
    as.Date("2020-01-30") + c(0, 3, 1, 40); ts(c(3, 1, 4, 1.5), start = 2000)
    matrix(c(4, 1, 2, 3), 2, dimnames = list(c("r", "s"), c("p", "q")))
    table(g = c(1, 1, 2, 3, 4)); table(a = c(1, 1, 2, 2, 2), b = c(1, 2, 1, 2, 2))
    list(a = 1, b = c(2, 3)); data.frame(x = c(1, 4, 2, 8), y = c(2L, 1L, 5L, 3L))
"""
HUGE = "c(1e300, -1e15, 2^31, 1e-300); c(2147483647L, 1L, -2147483647L, 5L)"
INACCURATE_IN_R = ("choose", "`%%`")  # with a huge second operand; see docs/differences.md


OF_ONE = """
    c unlist duplicated anyDuplicated unique factor as.factor ordered as.ordered addNA droplevels
    levels nlevels class typeof mode is.numeric is.vector is.atomic length lengths dim nrow ncol
    NROW NCOL names dimnames rownames colnames unname unclass attributes sum prod mean min max range
    order sort is.unsorted rank rev head tail diff cumsum cumprod cummax cummin round signif
    zapsmall abs sign sqrt floor trunc exp log log1p sin gamma lgamma factorial as.numeric
    as.integer as.logical as.character as.vector as.list is.na anyNA is.nan is.finite any all which
    which.max which.min seq seq_along rle `-` `!`
"""
OF_TWO = """
    c match `%in%` union intersect setdiff setequal interaction setNames append pmin pmax max sum
    order split round log choose identical all.equal xor findInterval cut ave reorder `[` `[[`
    `+` `*` `/` `^` `%%` `%/%` `==` `<` `&` `|`
"""
CALLS = """
    sum({x}, na.rm = TRUE); mean({x}, na.rm = TRUE); mean({x}, trim = 0.25); max({x}, na.rm = TRUE)
    range({x}, finite = TRUE); pmax({x}, 2, na.rm = TRUE); sort({x}, TRUE, na.last = TRUE)
    order({x}, na.last = NA); rank({x}, "keep", "min"); unique({x}, fromLast = TRUE)
    factor({x}, exclude = NULL); factor({x}, levels = {y}); factor({x}, labels = {y}); cut({x}, 2)
    relevel({x}, 2); head({x}, -1); tail({x}, 1); diff({x}, 2); rep({x}, 2); rep({x}, each = 2)
    rep_len({x}, 5); {x}[-1]; {x}[9]; {x}[0]; {x}[NA]; {x}["a"]; {x}[2, ]; {x}[, 1]; {x}[[2]]
    replace({x}, 2, {y}); replace({x}, 6, 1); replace({x}, TRUE, {y}); ifelse({x}, 1, "no")
    ifelse(c(TRUE, NA, FALSE), {x}, {y}); c(p = {x}, q = {y}); unlist(list({x}, k = {y}))
    sapply({x}, identity); sapply({x}, range); sapply({x}, class); lapply({x}, length)
    sapply(1:2, function(i) {x}); mapply(c, {x}, {y}); tapply({x}, {y}, length)
    tapply({x}, c(1, 2, 1, 2), max); apply({x}, 1, sum); apply({x}, 2, rev); Reduce("+", {x})
"""


def listed(text):
    return [item.strip() for line in text.strip().splitlines() for item in line.split(";")]


ORDINARY, VALUES = listed(INPUTS), listed(INPUTS) + listed(HUGE)
TEMPLATES = [f"{name}({{x}})" for name in OF_ONE.split()]
TEMPLATES += [f"{name}({{x}}, {{y}})" for name in OF_TWO.split()] + listed(CALLS)


def generate(rng):
    template = rng.choice(TEMPLATES)
    x = rng.choice(VALUES)
    y = rng.choice(ORDINARY if template.startswith(INACCURATE_IN_R) else VALUES)
    text = template.format(x=f"({x})", y=f"({y})")
    case = Case()
    case.may_be_unsupported = True
    case.add(f"print({text})", f"show(with_({{}}, {text!r}))")
    return case
