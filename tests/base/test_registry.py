import pytest

import rlike
from rlike import RError


def test_text_that_is_no_logical_is_refused_as_a_switch():
    with pytest.raises(RError, match="'na_rm' is not interpretable as logical"):
        rlike.sum([1, 2], na_rm="no")
