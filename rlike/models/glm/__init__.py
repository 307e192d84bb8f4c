"""Generalized linear models: `glm`, `glm.nb` and their methods."""
