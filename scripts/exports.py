"""Write rlike/__init__.py from the source, so that editors and type checkers see every name.

A name is public if `r_function` or `generic` decorates it, or its module lists it in EXPORTS.
A module that only registers methods is imported for that effect.
"""

import ast
import builtins
import re
import sys
import textwrap
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "rlike"
LOADED_ON_USE = {"__main__", "cli", "port", "testing"}
UNSTARRED = {*dir(builtins), "time"}  # `import *` must not replace these, nor the module
HEADER = '''"""R's models, numbers and printed output in Python, without R."""

# Written by scripts/exports.py.
# fmt: off
from rlike.loading import collector_paused as _collector_paused

with _collector_paused():
'''


def public_names(tree):
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name("EXPORTS")], value):
                yield from ast.literal_eval(value)
            case ast.FunctionDef(name, decorator_list=[ast.Call(ast.Name(kind), [r_name, *_]), *_]):
                # "readr::read_csv" is reached through its module: base R keeps the plain name.
                if kind in ("r_function", "generic") and "::" not in ast.unparse(r_name):
                    yield name


def init_text():
    lines, owners = [], {}
    for path in sorted(PACKAGE.rglob("*.py")):
        parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
        if parts[-1] == "__init__" or parts[1] in LOADED_ON_USE:
            continue
        module, source = ".".join(parts), path.read_text(encoding="utf-8")
        names = sorted(name for name in public_names(ast.parse(source)) if name[0] != "_")
        if namespace := re.search(r'^@r_function\(\s*"(\w+)::', source, re.M):
            names, module = [namespace[1]], "rlike"
        for name in names:
            if owners.setdefault(name, module) != module:
                sys.exit(f"{name} is defined in both {owners[name]} and {module}")
        if names:
            # `as` tells type checkers that a name outside `__all__` is public all the same.
            listed = ", ".join(f"{name} as {name}" if name in UNSTARRED else name for name in names)
            lines.append(f"from {module} import {listed}")
        if not names and re.search(
            r"^\s*@?[\w.]*(\.register|r_method|special_form)\(", source, re.M
        ):
            lines.append(
                f"from {module.rpartition('.')[0]} import {parts[-1]} as _{'_'.join(parts[1:])}"
            )
    starred = " ".join(f'"{name}",' for name in sorted(set(owners) - UNSTARRED))
    block = textwrap.indent(textwrap.fill(starred, 96), "    ")
    imports = textwrap.indent("\n".join(dict.fromkeys(lines)), "    ")
    return f"{HEADER}{imports}\n\n__all__ = [\n{block}\n]\n"


if __name__ == "__main__":
    (PACKAGE / "__init__.py").write_text(init_text(), encoding="utf-8")
