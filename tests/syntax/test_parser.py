import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlike.errors import RSyntaxError
from rlike.syntax.deparse import deparse, deparse_lines
from rlike.syntax.parser import MAX_NESTING, parse, parse_script
from rlike.syntax.tokens import tokenize
from rlike.syntax.tree import Name, Number, String, call

ATOMS = [
    "x",
    "a.b",
    "`a b`",
    "年",
    "1",
    "2.5",
    "3L",
    "1e-8",
    '"s\\n"',
    "'q\"'",
    "TRUE",
    "NULL",
    "NA",
]
BINARY = ["+", "-", "*", "/", "^", ":", "%%", "%in%", "&", "||", "~", "<-"]
FORMS = ["({})", "-{}", "!{}", "~{}", "f({})", "f({}, n = {})", "x[{}, ]", "x[[{}]]", "({})$a"]
FORMS += ["({} < {})", "function(a, b = {}) {}", "if ({}) ({}) else {}", "{{{}; {}}}"]
FORMS += ["for (i in {}) {}", "while ({}) {}", "({})({})", "p::f({})"]
FORMS += [f"{{}} {operator} {{}}" for operator in BINARY]
PIECES = [
    *ATOMS,
    *BINARY,
    *"()[]{},;\n#\"'`\\=$@_ ",
    "if",
    "else",
    "function",
    "in",
    "|>",
    "r'(",
    "0x",
]


def filled(parts):
    return st.builds(
        lambda form, three: form.format(*three), st.sampled_from(FORMS), st.tuples(*[parts] * 3)
    )


@given(st.recursive(st.sampled_from(ATOMS), filled, max_leaves=25))
def test_deparsed_code_parses_to_the_same_tree(source):
    tree = parse(source)
    assert parse("\n".join(deparse_lines(tree, 20))) == tree


@given(st.text(st.characters(exclude_characters="\0", exclude_categories=["Cs"])))
def test_any_string_survives_deparsing(text):
    assert parse(deparse(String(text))) == String(text)


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_input_parses_or_is_a_syntax_error_inside_it(source):
    try:
        statements = parse_script(source).statements
    except RSyntaxError as error:
        assert 1 <= error.line <= source.count("\n") + 1
        assert error.problem in str(error)
    else:
        assert all(0 <= node.span[0] < node.span[1] <= len(source) for node in statements)


@pytest.mark.parametrize(
    ("source", "prefix_form"),
    [
        ("-2^2", "`-`(`^`(2, 2))"),
        ("2^3^4", "`^`(2, `^`(3, 4))"),
        ("-1:n", "`:`(`-`(1), n)"),
        ("1:n-1", "`-`(`:`(1, n), 1)"),
        ("!x %in% y", "`!`(`%in%`(x, y))"),
        ("a | b & c", "`|`(a, `&`(b, c))"),
        ("a$b[1]", "`[`(`$`(a, b), 1)"),
        ("x[y[[1]]]", "`[`(x, `[[`(y, 1))"),
        ("1 -> a", "`<-`(a, 1)"),
        ("x |> f(y)", "f(x, y)"),
        ("x |> f(y, data = _)", "f(y, data = x)"),
        ("2 ** 3", "2^3"),
        ("\\(x) x", "function(x) x"),
    ],
)
def test_precedence_and_shorthands(source, prefix_form):
    assert parse(source) == parse(prefix_form)


@pytest.mark.parametrize(
    ("source", "node"),
    [
        ("0x1F", Number(31)),
        ("1e3L", Number(1000, "L")),
        ("1.5L", Number(1.5)),
        ('"\\u00e9\\x41\\101"', String("éAA")),
        ('r"--(a)"b)--"', String('a)"b')),
        ("`if`", Name("if")),
    ],
)
def test_literals(source, node):
    assert parse(source) == node


@pytest.mark.parametrize(
    ("source", "problem", "line", "column"),
    [
        ("x <- 1\ny <- (2 +", "unexpected end of input", 2, 10),
        ("a b", "unexpected symbol", 1, 3),
        ("if (a) 1\nelse 2", "unexpected 'else'", 2, 1),
        ("1 < 2 < 3", "unexpected '<'", 1, 7),
        ('x <- "open', "unclosed quote", 1, 6),
        ('"C:\\data"', "unrecognized escape", 1, 4),
        ("x |> 2", "requires a function call", 1, 6),
    ],
)
def test_a_syntax_error_points_at_its_place(source, problem, line, column):
    with pytest.raises(RSyntaxError, match=problem) as caught:
        parse_script(source)
    assert (caught.value.line, caught.value.column) == (line, column)


def test_comments_and_statements_keep_their_places():
    source = 'a <- "#"  # note\n\nb; c'
    script = parse_script(source)
    assert [source[slice(*node.span)] for node in script.statements] == ['a <- "#"', "b", "c"]
    assert [comment.text for comment in tokenize(source)[1]] == ["# note"]


def test_nesting_past_the_limit_is_refused():
    assert parse("(" * (MAX_NESTING - 1) + "1" + ")" * (MAX_NESTING - 1)).name == "("
    with pytest.raises(RSyntaxError, match=f"limit of {MAX_NESTING}"):
        parse("(" * 100_000 + "1")


def test_a_long_sum_is_not_nesting():
    source = " + ".join(f"x{i}" for i in range(5000))
    assert deparse(pickle.loads(pickle.dumps(parse(source)))) == source


def test_a_built_tree_gets_the_parentheses_it_needs():
    assert deparse(call("*", call("+", Name("a"), Name("b")), Name("c"))) == "(a + b) * c"
