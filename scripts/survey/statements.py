"""Port one script, run it a statement at a time, and judge each against R's output."""

import ast
import contextlib
import io
import linecache
import re
import signal
import tempfile
import warnings
from pathlib import Path
from typing import NamedTuple

import rlike
from rlike.base.registry import FUNCTIONS
from rlike.port import analysis
from rlike.port.statements.uses import SHOW
from rlike.port.translator import Translator
from rlike.syntax.deparse import deparse
from rlike.syntax.grammar import is_syntactic
from rlike.syntax.parser import parse_script
from rlike.syntax.tree import Call, Node, walk

SECONDS_PER_STATEMENT = 10
LACKING = re.compile(r"rlike has no|is not defined|never translated|plotnine has no")
LACKING_DATA = re.compile(r"is not defined|rlike has no data set")
UNDEFINED = re.compile(r"object '(.*)' is not defined")
# After one of these fails, nothing that follows runs as it did in R.
CHANGES_EVERYTHING = {"options", "attach", "sink", "load", "source", "Sys.setlocale", "assign"}
CHANGES_EVERYTHING |= {"trace"}
# After a call to one of these fails, the next one reports another setting than R's did.
KEEPS_A_SETTING = {"RNGkind", "palette"}


class Outcome(NamedTuple):
    """A statement is "unreachable" if R failed on it, or if it needs one that fell short."""

    place: str
    source: str
    verdict: str
    uses_only_rlike: bool
    has_its_data: bool
    functions: frozenset[str]
    expected: str
    actual: str


def translated(script: Path) -> list[tuple[Node, ast.Module, list[str]]]:
    """Each statement with its Python and its problems. The first one's Python has the imports."""
    source = script.read_text(encoding="utf-8")
    parsed = parse_script(source)
    t, ends, problems = Translator(source, parsed, script.parent), [], []
    for node in parsed.statements:
        known = len(t.problems)
        t.top_level(node, SHOW)
        ends.append(len(t.out.lines))
        problems.append([problem.reason for problem in t.problems[known:]])
    header = t.names.header()
    lines = [f"{text}\n" for text in [*header, *(line.text for line in t.out.lines)]]
    linecache.cache[script.stem] = 0, None, lines, script.stem
    pending, modules = ast.parse("".join(lines)).body, []
    for end in ends:
        count = sum(statement.lineno <= end + len(header) for statement in pending)
        modules.append(ast.Module(pending[:count], []))
        pending = pending[count:]
    return list(zip(parsed.statements, modules, problems))


def output_of(code: ast.Module, name: str, variables: dict) -> tuple[str, bool]:
    """What some code printed, or else its error; and whether it ran."""
    with (
        contextlib.redirect_stdout(io.StringIO()) as output,
        contextlib.redirect_stderr(io.StringIO()),
    ):
        signal.alarm(SECONDS_PER_STATEMENT)
        try:
            exec(compile(code, name, "exec"), variables)
        except (Exception, KeyboardInterrupt) as error:
            return f"{type(error).__name__}: {error}".partition("\n")[0], False
        finally:
            signal.alarm(0)
    return output.getvalue(), True


def outcomes_of(script: Path) -> list[Outcome]:
    """Run in a process of its own: scripts change options, and attach data."""
    source = script.read_text(encoding="utf-8")
    transcript = (
        script.with_suffix(".out").read_text(encoding="utf-8", errors="replace").split("\x1e")
    )
    from_r = dict(enumerate(zip(transcript[::2], transcript[1::2])))
    variables, spoiled, outcomes = {"__name__": "__main__"}, set(), []
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    warnings.simplefilter("ignore")
    statements = translated(script)
    # Without dplyr, R's `filter` and `lag` are functions for time series.
    namesakes = set() if re.search("dplyr|tidyverse", source) else {"filter", "lag"}
    own = set(analysis.all_variables(node for node, _, _ in statements)) - set(FUNCTIONS)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for i, (node, code, problems) in enumerate(statements):
            rlike.set_seed(i + 1)
            actual, ran = output_of(code, script.stem, variables)
            expected, state = from_r.get(i, ("", "failed"))
            names = analysis.mentioned(node)
            verdict = "raised" if not ran else "identical" if actual == expected else "different"
            if problems:
                verdict, actual = "untranslated", problems[0]
            elif state == "failed" or spoiled & {
                *analysis.read_before_assigned(node, set()),
                *_in_text(node),
                "*",
            }:
                verdict = "unreachable"
            changed = {*analysis.assigned(node), *analysis.assigned_from_inside([node])}
            if verdict == "identical":
                spoiled -= changed
            else:
                spoiled |= {name for problem in problems for name in UNDEFINED.findall(problem)}
                spoiled |= changed | (names & KEEPS_A_SETTING)
                spoiled |= {"*"} if names & CHANGES_EVERYTHING else set()
            place = f"{script.stem}:{source.count(chr(10), 0, node.span[0]) + 1}"
            has = [not any(map(lack.search, problems)) for lack in (LACKING, LACKING_DATA)]
            text = " ".join(source[slice(*node.span)].split())[:160]
            called = frozenset(f"stats::{n}" if n in namesakes else n for n in _called(node) - own)
            outcomes.append(Outcome(place, text, verdict, *has, called, expected, actual))
        rlike.graphics_off()
    return outcomes


def _called(node: Node) -> frozenset[str]:
    """The functions that a statement calls, less R's operators and keywords."""
    calls = (part for part in walk(node) if isinstance(part, Call))
    names = (call.name or deparse(call.function).rpartition("::")[2] for call in calls)
    return frozenset(filter(is_syntactic, names))


def _in_text(node: Node) -> set[str]:
    """The names that a statement mentions other than by assigning them."""
    return analysis.mentioned(node) - set(analysis.assigned(node))
