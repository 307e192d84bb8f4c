"""Choosing terms: `add1`, `drop1`, `step` and their MASS counterparts."""
