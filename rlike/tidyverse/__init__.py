"""Tibbles, and the verbs of dplyr and tidyr."""
