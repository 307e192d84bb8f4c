"""Data frames, which are pandas frames seen by R's rules."""
