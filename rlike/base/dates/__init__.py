"""Dates and the differences between them."""
