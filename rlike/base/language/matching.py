"""R's argument matching: exact names, then abbreviations, then positions."""

from collections.abc import Sequence
from functools import lru_cache

from rlike.base.registry import DOTS
from rlike.base.signatures import Parameters
from rlike.errors import RTypeError, did_you_mean
from rlike.syntax.grammar import python_name


def match_arguments(
    function: str, taken: Parameters, names: Sequence[str | None], abbreviations: bool = True
) -> tuple[str, ...]:
    """The parameter, or DOTS, that each argument goes to. `names` has None for a positional one."""
    return _matched(function, taken, tuple(names), abbreviations)


@lru_cache(maxsize=1024)
def _matched(
    function: str, taken: Parameters, names: tuple[str | None, ...], abbreviations: bool
) -> tuple[str, ...]:
    spelled = [name and python_name(name) for name in names]
    matched = [name if name in taken.names else None for name in spelled]
    has_dots = taken.takes_dots or taken.takes_named_dots
    # Parameters after `...` match only in full.
    open_to_prefix = taken.positional if has_dots else taken.positional + taken.keyword_only
    for i, name in enumerate(names):
        if not name or matched[i]:
            continue
        prefix = name.replace(".", "_")
        found = [p for p in open_to_prefix if abbreviations and p.startswith(prefix)]
        found = [p for p in found if p not in matched]
        if len(found) > 1:
            raise RTypeError(f"{function}(): argument '{name}' matches multiple formal arguments")
        if not found and not has_dots:
            hint = did_you_mean(name, map(r_parameter, taken.names))
            raise RTypeError(f"{function}(): unused or unsupported argument '{name}'{hint}")
        matched[i] = found[0] if found else DOTS
    free = (p for p in taken.positional if p not in spelled and p not in matched)
    result = tuple(parameter or next(free, DOTS) for parameter in matched)
    for position, parameter in enumerate(result):
        if parameter == DOTS and not names[position] and not taken.takes_dots:
            raise RTypeError(f"{function}(): unused or unsupported argument {position + 1}")
        if parameter != DOTS and parameter in result[:position]:
            problem = f'formal argument "{r_parameter(parameter)}" matched by multiple arguments'
            raise RTypeError(f"{function}(): {problem}")
    return result


def r_parameter(name: str) -> str:
    """A parameter of one of R's classic functions, with its dots back."""
    return (name if name == "vcov_" else name.rstrip("_")).replace("_", ".")
