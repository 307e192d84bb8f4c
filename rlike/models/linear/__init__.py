"""Linear models: `lm` and its methods."""
