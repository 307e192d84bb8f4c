"""The check that a function of one linear model has been given one."""

from typing import Any

from rlike.models.generics import no_method
from rlike.models.linear.model import LinearModel, MultivariateModel


def check_linear(model: Any, generic: str) -> None:
    """Refuse anything but an `lm`, `aov` or `glm` with one response."""
    if not isinstance(model, LinearModel) or isinstance(model, MultivariateModel):
        raise no_method(generic, model)
