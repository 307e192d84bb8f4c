"""Descriptive statistics and contingency tables."""
