"""dwtest on fits and formulas, either side of the switch to the normal approximation."""

from scripts.differential.case import Case, call, r_text, variable
from scripts.differential.models import chance, pick, random_model

PACKAGES = ("lmtest",)


def generate(rng):
    reordered = chance(rng, 0.25)
    model = random_model(rng, rows=(15, 130), missing=not reordered, aliased=False)
    model.weights = False
    case = Case(d=model.frame)
    options = {
        "alternative": pick(rng, None, "two.sided", "less"),
        "iterations": pick(rng, None, None, None, 30),
        "exact": pick(rng, None, None, None, False),
    }
    by_formula = reordered or chance(rng, 0.3)
    model.subset &= not by_formula
    fit = case.assign("fit", call("lm", model.formula(), **model.arguments()))
    if by_formula:
        order_by = r_text("~u") if reordered else None
        test = call("dwtest", model.formula(), order_by=order_by, data=variable("d"), **options)
    else:
        test = call("dwtest", fit, **options)
    # An empty cell can alias a column by chance. R's p-value is then noise, and rlike refuses.
    case.add(
        f"if (anyNA(coef(fit))) fit$rank else {test.r}",
        f"show(fit.rank if any(is_na(coef(fit))) else {test.python})",
    )
    return case
