"""`set.seed`, `sample` and the r functions."""
