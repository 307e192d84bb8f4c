"""Draw the images of docs/gallery.md, and write that page: python -m scripts.gallery"""

import inspect
import textwrap
from pathlib import Path

from PIL import Image

import rlike as r
from rlike import c

DOCS = Path(__file__).resolve().parent.parent / "docs"
PIXELS, RESOLUTION, COLOURS = 420, 70, 48
HEADER = """# Gallery

Written by `python -m scripts.gallery`. Each example assumes these lines; [Plots](plots.md) has the
reference.

```python
import rlike as r
from rlike import c

mtcars = r.data("mtcars")
fit = r.lm("mpg ~ wt + hp", data=mtcars)
```
"""

mtcars = r.data("mtcars")
fit = r.lm("mpg ~ wt + hp", data=mtcars)


def scatterplot():
    r.plot("mpg ~ wt", data=mtcars, col="am + 1", pch=19, main="Fuel economy")
    r.abline(r.lm("mpg ~ wt", data=mtcars), lty=2)
    r.legend("topright", c("Automatic", "Manual"), col=c(1, 2), pch=19)


def distributions():
    r.par(mfrow=c(2, 2))
    r.hist(mtcars["mpg"], freq=False)
    r.lines(r.density(mtcars["mpg"]), col="blue")
    r.boxplot("mpg ~ cyl", data=mtcars)
    r.qqnorm(mtcars["mpg"])
    r.qqline(mtcars["mpg"])
    r.barplot(r.table(mtcars["am"], mtcars["cyl"]), beside=True)


def curves_and_series():
    teeth = r.data("ToothGrowth")
    r.par(mfrow=c(2, 2))
    r.curve("dchisq(x, 3)", 0, 12, xlab=r.expression("chi^2"))
    r.matplot(r.data("VADeaths"), type="b", ylab="Deaths per 1000")
    r.interaction_plot(teeth["dose"], teeth["supp"], teeth["len"])
    r.acf(r.residuals(fit))


def smaller_plots():
    r.par(mfrow=c(2, 2))
    r.stripchart("mpg ~ cyl", data=mtcars, method="stack", vertical=True)
    r.scatter_smooth(mtcars["hp"], mtcars["mpg"])
    r.termplot(fit, terms="wt", se=True, partial_resid=True)
    r.persp(z=r.outer(r.seq(-4, 4), r.seq(-4, 4)), theta=30, col="lightblue")


def pairs():
    iris = r.data("iris")
    r.pairs(iris.r[:, 1:3], col=iris["Species"])


def diagnostics():
    r.par(mfrow=c(2, 2))
    r.plot(fit)


def autoplot():
    r.autoplot(fit)


def effects():
    crossed = r.lm("mpg ~ hp * wt", data=mtcars)
    r.plot(r.effect("hp:wt", crossed, xlevels={"wt": [2.2, 3.2, 4.2]}), multiline=True)


def scatterplot_matrix():
    r.scatterplotMatrix("~ mpg + wt + hp", data=mtcars)


def added_variables():
    r.avPlots(fit)


def components_and_residuals():
    r.crPlots(fit)


def influence():
    r.influencePlot(fit)


def transformations_and_comparisons():
    r.par(mfrow=c(2, 2))
    r.boxcox(fit)
    r.qqPlot(fit, simulate=False)
    r.plot(r.TukeyHSD(r.aov("mpg ~ factor(cyl)", data=mtcars)), las=1)
    r.plot(r.regsubsets("mpg ~ wt + hp + qsec + am", data=mtcars))


def survival():
    lung = r.data("lung", package="survival")
    r.par(mfrow=c(1, 2))
    r.plot(r.survfit("Surv(time, status) ~ sex", data=lung), col=c(4, 2), conf_int=True)
    r.plot(r.cox_zph(r.coxph("Surv(time, status) ~ age", data=lung)))


EXAMPLES = (
    *(scatterplot, distributions, curves_and_series, smaller_plots, pairs, diagnostics),
    *(autoplot, effects, scatterplot_matrix, added_variables, components_and_residuals, influence),
    *(transformations_and_comparisons, survival),
)


def page_text():
    sections = [HEADER]
    for example in EXAMPLES:
        title = example.__name__.replace("_", " ").capitalize()
        code = textwrap.dedent(inspect.getsource(example).partition("\n")[2])
        image = f"![{title}](gallery/{example.__name__}.png)"
        sections.append(f"## {title}\n\n```python\n{code}```\n\n{image}\n")
    return "\n".join(sections)


def draw(example, path):
    r.png(path, PIXELS, PIXELS, res=RESOLUTION, pointsize=11)
    example()
    r.dev_off()
    with Image.open(path) as image:
        small = image.convert("RGB").quantize(COLOURS, Image.Quantize.FASTOCTREE)
    small.save(path, optimize=True)


if __name__ == "__main__":
    for example in EXAMPLES:
        draw(example, DOCS / "gallery" / f"{example.__name__}.png")
    (DOCS / "gallery.md").write_text(page_text(), encoding="utf-8")
