"""`rlike port`: translate R scripts and R Markdown."""

import argparse
import os
import sys
from pathlib import Path
from typing import Any

from rlike.base.printing.console import write_message
from rlike.errors import RError, RValueError
from rlike.port.notebook import port_document
from rlike.port.reading import read_text
from rlike.port.script import Port, port_script

COMPLETE, INCOMPLETE, TROUBLE = 0, 1, 2
_PORTED_SUFFIXES = {".r": ".py", ".rmd": ".ipynb", ".qmd": ".ipynb"}
_CLUTTER = ("renv", "packrat", "__MACOSX")


def add_parser(commands: Any) -> argparse.ArgumentParser:
    """Describe the command."""
    parser: argparse.ArgumentParser = commands.add_parser(
        "port",
        help="translate R to Python",
        description="Translate an R script to Python, or R Markdown and Quarto to a notebook, "
        "without running it. A statement that cannot be translated stays as a comment, above a "
        "line that raises if it is reached.",
        epilog="Exit status: 0 if every statement was translated, 1 if some were not, "
        "2 for a file that cannot be read, parsed or written.",
    )
    parser.add_argument("source", type=Path, help="an .R, .Rmd or .qmd file, or a folder of them")
    parser.add_argument(
        "-o",
        "--output",
        help="the file or folder to write (default: print a file; write a folder's ports beside "
        "their sources)",
    )
    parser.add_argument("--force", action="store_true", help="overwrite files that exist")
    return parser


def run(options: argparse.Namespace) -> int:
    """Run the command, and return its exit status."""
    jobs = _jobs(options.source, options.output)
    if not jobs:
        write_message(f"rlike port: {options.source} holds no .R, .Rmd or .qmd file")
        return TROUBLE
    ports, written = [], set()
    for source, target in jobs:
        try:
            if target is not None and target in written:
                raise RValueError(f"{target} is already the port of another file")
            ports.append(_port_file(source, target, options.force))
            written.add(target)
        except RError as error:
            write_message(f"rlike port: {source}: {error}")
        except OSError as error:
            write_message(f"rlike port: {error.filename or source}: {error.strerror}")
    translated = sum(port.translated for port in ports)
    total = sum(port.statements for port in ports)
    if ports:
        write_message(f"{translated} of {total} statements translated")
    if len(ports) < len(jobs):
        return TROUBLE
    return INCOMPLETE if translated < total else COMPLETE


def _ported_name(source: Path) -> Path:
    return source.with_suffix(_PORTED_SUFFIXES.get(source.suffix.lower(), ".py"))


def _jobs(source: Path, output: str | None) -> list[tuple[Path, Path | None]]:
    """Each file to read, with the file to write or None to print."""
    if source.is_dir():
        found = (p.relative_to(source) for p in sorted(source.rglob("*")) if p.is_file())
        return [(source / p, Path(output or source, _ported_name(p))) for p in found if _is_own(p)]
    if output is None:
        return [(source, None)]
    into_folder = Path(output).is_dir() or output.endswith(("/", os.sep))
    return [(source, Path(output, _ported_name(source).name) if into_folder else Path(output))]


def _is_own(path: Path) -> bool:
    """Whether a file in a folder is the user's R, and not what macOS, RStudio or renv put there."""
    is_clutter = any(part.startswith(".") or part in _CLUTTER for part in path.parts)
    return path.suffix.lower() in _PORTED_SUFFIXES and not is_clutter


def _port_file(source: Path, target: Path | None, force: bool) -> Port:
    text = read_text(source)
    if target is not None and target.exists():
        if target.samefile(source):
            raise RValueError("the output would replace the source")
        if not force:
            raise RValueError(f"{target} exists; use --force to overwrite it")
    suffix = _ported_name(source).suffix
    if target is not None and target.suffix in {".py", ".ipynb"} - {suffix}:
        raise RValueError(f"its port is a {suffix} file, which {target} is not")
    is_document = suffix == ".ipynb"
    port = (port_document if is_document else port_script)(text, source.name, source.parent)
    if target is None:
        sys.stdout.flush()
        sys.stdout.buffer.write(port.text.encode())  # Python source is UTF-8 on any console
        sys.stdout.flush()
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(port.text, encoding="utf-8", newline="\n")
    for line, reason in port.problems:
        write_message(f"{source}:{line}: {reason}")
    return port
