"""Choosing and running a subcommand."""

import argparse
from collections.abc import Sequence
from types import ModuleType

from rlike.cli import diff, port, run

COMMANDS: tuple[ModuleType, ...] = (port, run, diff)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    parser = argparse.ArgumentParser(
        prog="rlike", description="Port R scripts to Python, run them, and compare with R."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.add_parser(commands).set_defaults(run=command.run)
    options = parser.parse_args(arguments)
    return int(options.run(options))
