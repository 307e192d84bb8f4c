"""Which of R's functions are generic, and which classes R has methods for. R 4.5 listed them."""

from collections.abc import Iterator
from functools import cache

from rlike.base.protocol import RObject

# The generics among rlike's functions that dispatch through `UseMethod`.
_GENERICS = """AIC Anova BIC Effect TukeyHSD add1 add_count addterm aggregate alias all.equal
allEffects anova anti_join anyDuplicated aperm arrange as.Date as.data.frame as.expression as.list
as.matrix as.table as.ts as_tibble augment autoplot avPlot avPlots barplot bartlett.test boxcox
boxplot by chol coef coefci coeftest concordance conditionMessage confint cooks.distance cor.test
count crPlot crPlots cut cycle density determinant deviance df.residual dfbeta dfbetas diff distinct
drop1 drop_na droplevels dropterm dummy.coef duplicated durbinWatsonTest effect effects end
extractAIC family fill filter fitted fligner.test format formula frequency friedman.test ftable
full_join gather getCall ggplot glance glimpse group_by group_vars hatvalues hccm head hist identify
influence influencePlot inner_join isSymmetric kruskal.test ks.test labels left_join levels
leveneTest linearHypothesis lines logLik lrtest matchCoefs mean median merge model.frame
model.matrix model.tables months mosaicplot mutate n_groups na.exclude na.fail na.omit ncvTest nobs
outlierTest pacf pairs persp pivot_longer pivot_wider plot points powerTransform prcomp predict
pretty print pull qqPlot qqnorm qr quantile quarters recode regsubsets relevel relocate rename
rename_with reorder replace_na residualPlots residuals rev right_join row.names rowsum rstandard
rstudent sample_frac sample_n scale scatterplot scatterplotMatrix select semi_join separate seq
sigma simulate slice slice_head slice_max slice_min slice_sample slice_tail solve sort split spread
spreadLevelPlot stack start str stripchart subset summarise summary survfit t t.test tail tally
terms text tidy time toString transform transmute ungroup unique unite update var.test
variable.names vcov vcovHC vif waldtest weekdays weighted.mean weights wilcox.test window with
within"""
# Those that R's interpreter dispatches, wherever it meets them.
_INTERNAL_GENERICS = """Ops Math Summary + - * / ^ %% %/% %*% == != < > <= >= & | ! [ [[ $ [<- [[<-
$<- abs acos acosh all any anyNA as.character as.double as.integer as.logical as.numeric as.vector
asin asinh atan atanh c cbind ceiling cos cosh cummax cummin cumprod cumsum digamma dim dim<-
dimnames dimnames<- exp expm1 floor gamma is.array is.finite is.infinite is.matrix is.na is.na<-
is.nan is.numeric is.unsorted length length<- lengths levels<- lgamma log log10 log1p log2 max min
names names<- nchar prod range rbind rep rep_len round sign signif sin sinh sqrt sum tan tanh
trigamma trunc unlist xtfrm"""
_IMPLICIT_CLASSES = "NULL array character double function integer list logical matrix numeric"
_CLASSES = """Arima AsIs Bibtex Date HoltWinters Latex POSIXct POSIXlt POSIXt SSD StructTS TukeyHSD
acf anova aov aovlist aovproj ar arima0 bibentry by citation complex condition connection data.frame
decomposed.ts dendrogram density difftime dist dummy_coef ecdf eigen environment error exclude
factanal factor family formula ftable glm glmlist grouped_df hashtab hclust hexmode histogram htest
infl integrate isoreg kmeans listof lm lmlist loadings loess logLik manova maov medpolish mlm
mlmlist model.matrix mtable mts nls noquote numeric_version object_size octmode omit ordered
package_version pairwise.htest person poly power.htest ppr prcomp princomp proc_time profile qr
raster raw relistable restart rle roman selfStart simple.list smooth.spline socket spec stepfun stl
summary.aov summary.aovlist summary.ecdf summary.glm summary.lm summary.loess summary.manova
summary.nls summary.ppr summary.prcomp summary.princomp summary.table summaryDefault table
tables_aov tbl tbl_df terms ts tskernel tukeyline tukeysmooth vignette warnings xtabs"""

GENERICS = frozenset(_GENERICS.split())
INTERNAL_GENERICS = frozenset(_INTERNAL_GENERICS.split())
IMPLICIT_CLASSES = frozenset(_IMPLICIT_CLASSES.split())
# The other names under which a generic can be called.
SYNONYMS = {"coef": "coefficients", "fitted": "fitted.values", "residuals": "resid"}
SYNONYMS |= {"summarise": "summarize"}


@cache
def known_classes() -> frozenset[str]:
    """The classes that mean something to R or to one of the packages that rlike follows."""
    declared = (kind.r_class for kind in _descendants(RObject) if isinstance(kind.r_class, tuple))
    return IMPLICIT_CLASSES.union(_CLASSES.split(), *declared)


def _descendants(kind: type[RObject]) -> Iterator[type[RObject]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)
