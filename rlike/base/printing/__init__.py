"""How R prints its basic values."""
