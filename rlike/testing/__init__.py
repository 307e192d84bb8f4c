"""Check objects, text, numbers and whole scripts against results saved from R."""

from rlike.testing.assertions import assert_numbers, assert_prints, assert_script, assert_text
from rlike.testing.comparison import Comparison, Difference, compare_text
from rlike.testing.tokens import Kind

__all__ = [
    "Comparison",
    "Difference",
    "Kind",
    "assert_numbers",
    "assert_prints",
    "assert_script",
    "assert_text",
    "compare_text",
]
