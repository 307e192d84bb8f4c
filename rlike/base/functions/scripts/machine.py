"""R's `.Machine`: the limits of its numbers."""

import sys

from rlike.base.language.scope import CONSTANTS
from rlike.base.values.lists import named_list
from rlike.base.values.scalars import MAX_INTEGER, Integer

EXPORTS = ("Machine",)

Machine = CONSTANTS[".Machine"] = named_list(
    {
        "double.eps": sys.float_info.epsilon,
        "double.neg.eps": sys.float_info.epsilon / 2,
        "double.xmin": sys.float_info.min,
        "double.xmax": sys.float_info.max,
        "double.base": Integer(sys.float_info.radix),
        "double.digits": Integer(sys.float_info.mant_dig),
        "double.min.exp": Integer(sys.float_info.min_exp - 1),
        "double.max.exp": Integer(sys.float_info.max_exp),
        "integer.max": Integer(MAX_INTEGER),
    }
)
