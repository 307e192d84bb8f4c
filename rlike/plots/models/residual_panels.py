"""What each of the six diagnostic plots of a linear model shows, as data."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rlike.base.values.conversion import as_doubles
from rlike.base.values.factor import Factor
from rlike.errors import RValueError, warn
from rlike.models.diagnostics.leverage import Deletion
from rlike.numerics.lowess import lowess_fit
from rlike.numerics.normal import normal_quantile
from rlike.plots.basic.numbers import plotting_positions, pretty
from rlike.plots.charts.quantiles import in_order_of, normal_scores, quartile_line
from rlike.plots.engine.coordinates import finite_range

Range = tuple[float, float]
CAPTIONS = (
    *("Residuals vs Fitted", "Q-Q Residuals", "Scale-Location", "Cook's distance"),
    *("Residuals vs Leverage", "Cook's dist vs Leverage* hᵢᵢ/(1 − hᵢᵢ)"),
)


def smooth_through(x: np.ndarray, y: np.ndarray, iterations: int = 3, span: float = 2 / 3) -> Any:
    """The x and y of the lowess curve through the finite points."""
    known = np.flatnonzero(np.isfinite(x) & np.isfinite(y))
    order = known[np.argsort(x[known], kind="stable")]
    if not len(order):
        return x[order], y[order]
    return x[order], lowess_fit(x[order], y[order], span, iterations, 0.01 * np.ptp(x[order]))


@dataclass
class Diagnostic:
    """One plot. The rows with the largest `prominence` get labels."""

    x: np.ndarray
    y: np.ndarray
    xlab: str
    ylab: str
    prominence: np.ndarray
    ylim: Range
    xlim: Range | None = None
    line: Range | None = None  # the intercept and slope that the points should follow


def _stretched(values: np.ndarray, below: float, above: float) -> Range:
    low, high = finite_range(values)
    return low - below * (high - low), high + above * (high - low)


def _from_zero(values: np.ndarray, headroom: float = 0) -> Range:
    return 0, finite_range(values)[1] * (1 + headroom)


class Diagnostics:
    """The residuals and influence of the rows that count in a fit.

    With `of_deviance`, a glm is judged by its deviance residuals throughout, as ggfortify does.
    """

    def __init__(self, fit: Any, of_deviance: bool = False) -> None:
        self.fit, self.rows = fit, Deletion(fit, "plot")
        self.is_glm, self.of_deviance = self.rows.is_glm, of_deviance
        self.labels = fit.frame.labels[self.rows.rows]
        fitted = fit.linear_predictors if self.is_glm else fit.fitted_values
        self.fitted = fitted.values[self.rows.rows]
        self.fitted_name = "Predicted values" if self.is_glm else "Fitted values"
        kind = "deviance" if of_deviance else "Pearson"
        self.standardized_name = f"Std. {kind} resid." if self.is_glm else "Standardized residuals"

    @cached_property
    def hat(self) -> np.ndarray:
        """The leverages, with NaN for any that is one."""
        hat = self.rows.hat
        if len(whole := np.flatnonzero(hat >= 1)):
            warn(
                "not plotting observations with leverage one:\n  " + ", ".join(map(str, whole + 1))
            )
        return np.where(hat >= 1, np.nan, hat)

    def _standardized(self, residuals: np.ndarray) -> np.ndarray:
        return residuals / (self.rows.scale * np.sqrt(1 - self.hat))

    @cached_property
    def standardized(self) -> np.ndarray:
        """The residuals, scaled to a variance of one."""
        return self._standardized(self.rows.raw if self.of_deviance else self.rows.pearson)

    @cached_property
    def cook(self) -> np.ndarray:
        """Cook's distances."""
        return self.rows.cooks_distance()

    @property
    def has_constant_leverage(self) -> bool:
        """Whether the design is balanced, so that leverage tells nothing."""
        return bool(np.ptp(self.rows.hat) < 1e-10 * self.rows.hat.mean())

    def factors(self) -> dict[str, Factor]:
        """The factors among the predictors."""
        frame = self.fit.frame
        return {n: v for n in frame.terms.names[1:] if isinstance(v := frame.columns[n], Factor)}

    def residuals_against_fitted(self) -> Diagnostic:
        """Plot 1."""
        y, ylab = self.fit.errors[self.rows.rows, 0], "Residuals"
        if self.is_glm:
            y, ylab = (
                (self.rows.raw, ylab)
                if self.of_deviance
                else (self.rows.pearson, "Pearson Residuals")
            )
        return Diagnostic(self.fitted, y, self.fitted_name, ylab, abs(y), _stretched(y, 0.08, 0.08))

    def quantiles(self) -> Diagnostic:
        """Plot 2. A glm's absolute deviance residuals are compared with the half-normal."""
        quartiles, y, ylab = np.array([0.25, 0.75]), self.standardized, self.standardized_name
        if np.isnan(y).all():
            raise RValueError("y is empty or has only NAs")
        x, expected, ylim = normal_scores(y), normal_quantile(quartiles), _stretched(y, 0, 0.075)
        if self.is_glm and not self.of_deviance:
            y, ylab = abs(self._standardized(self.rows.raw)), "|Std. Deviance resid.|"
            x = in_order_of(y, normal_quantile((1 + plotting_positions((y >= 0).sum())) / 2))
            expected, ylim = normal_quantile((1 + quartiles) / 2), _from_zero(y, 0.075)
        line = quartile_line(y, expected)
        return Diagnostic(x, y, "Theoretical Quantiles", ylab, abs(y), ylim, line=line)

    def spread_against_fitted(self) -> Diagnostic:
        """Plot 3."""
        y, ylab = np.sqrt(abs(self.standardized)), f"√|{self.standardized_name}|"
        return Diagnostic(self.fitted, y, self.fitted_name, ylab, y, _from_zero(y))

    def distances(self) -> Diagnostic:
        """Plot 4. Rows that `na.exclude` left out keep their places."""
        y, fitted = self.cook, ~self.rows.labelled(self.fitted).missing()
        x, limits = np.flatnonzero(fitted) + 1.0, (_from_zero(y, 0.075), (1, len(fitted)))
        return Diagnostic(x, y, "Obs. number", "Cook's distance", y, *limits)

    def residuals_against_leverage(self) -> Diagnostic:
        """Plot 5. With constant leverage, the combinations of the factors take its place."""
        x, xlab, xlim = self.hat, "Leverage", _from_zero(self.hat)
        if self.has_constant_leverage and (factors := self.factors().values()):
            sizes = [len(factor.levels) for factor in factors]
            cells = np.ravel_multi_index([factor.codes for factor in factors], sizes)
            x, xlab = cells[self.rows.rows].astype(float), "Factor Level Combinations"
            xlim = -0.5, np.prod(sizes) - 0.5
        y, ylab = self.standardized, self.standardized_name
        return Diagnostic(x, y, xlab, ylab, self.cook, _stretched(y, 0.08, 0.08), xlim)

    def distances_against_leverage(self) -> Diagnostic:
        """Plot 6."""
        x, y = self.hat / (1 - self.hat), self.cook
        limits = _from_zero(y, 0.025), _from_zero(x)
        return Diagnostic(x, y, "Leverage  hᵢᵢ", "Cook's distance", y, *limits)

    def numbered(self, which: Any) -> dict[int, Callable[[], Diagnostic]]:
        """The plots that R's `which` asks for, each once and in order."""
        numbers = as_doubles(which, "which").ravel()
        if not np.isin(numbers, range(1, 7)).all():
            raise RValueError("'which' must be in 1:6")
        plots = (
            *(self.residuals_against_fitted, self.quantiles, self.spread_against_fitted),
            *(self.distances, self.residuals_against_leverage, self.distances_against_leverage),
        )
        return {number: plots[number - 1] for number in np.unique(numbers).astype(int).tolist()}

    def cook_contour(self, level: float, hat: np.ndarray) -> np.ndarray:
        """The size of standardized residual that gives this Cook's distance at each leverage."""
        return np.sqrt(level * self.rows.rank * (1 - hat) / hat)

    def residual_contours(self) -> dict[float, float]:
        """Round sizes of standardized residual, each with the slope of its line in plot 6."""
        sizes = as_doubles(pretty(np.sqrt(self.rows.rank * self.cook * (1 - self.hat) / self.hat)))
        return {size: size**2 / self.rows.rank for size in sizes}
