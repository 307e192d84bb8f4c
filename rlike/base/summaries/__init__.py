"""`summary` and `str` of basic values."""
