"""R's models, numbers and printed output in Python, without R."""

# Written by scripts/exports.py.
# fmt: off
from rlike.base.drawing import lines as lines
from rlike.base.drawing import plot as plot
from rlike.base.drawing import points as points
from rlike.base.frames import boxed as _base_frames_boxed
from rlike.base.frames import columns as _base_frames_columns
from rlike.base.frames.construction import as_data_frame as as_data_frame
from rlike.base.frames.construction import data_frame as data_frame
from rlike.base.frames.construction import make_names as make_names
from rlike.base.frames.incomplete import complete_cases as complete_cases
from rlike.base.frames.incomplete import na_exclude as na_exclude
from rlike.base.frames.incomplete import na_fail as na_fail
from rlike.base.frames.incomplete import na_omit as na_omit
from rlike.base.frames.incomplete import na_pass as na_pass
from rlike.base.frames import indexing as _base_frames_indexing
from rlike.base.frames.inside import subset as subset
from rlike.base.frames.inside import transform as transform
from rlike.base.frames.inside import with_ as with_
from rlike.base.frames.inside import within as within
from rlike.base.frames.merging import merge as merge
from rlike.base.frames.reshaping import data_matrix as data_matrix
from rlike.base.frames.reshaping import expand_grid as expand_grid
from rlike.base.frames.reshaping import stack as stack
from rlike.base.functions.combine import c as c
from rlike.base.functions.combine import unlist as unlist
from rlike.base.functions.options import getOption as getOption
from rlike.base.functions.options import options as options
from rlike.base.functions.series import as_ts as as_ts
from rlike.base.functions.series import cycle as cycle
from rlike.base.functions.series import end as end
from rlike.base.functions.series import frequency as frequency
from rlike.base.functions.series import start as start
from rlike.base.functions.series import time as time
from rlike.base.functions.series import ts as ts
from rlike.base.functions.series import window as window
from rlike.base.functions.shape import colnames as colnames
from rlike.base.functions.shape import dim as dim
from rlike.base.functions.shape import dimnames as dimnames
from rlike.base.functions.shape import length as length
from rlike.base.functions.shape import names as names
from rlike.base.functions.shape import ncol as ncol
from rlike.base.functions.shape import nrow as nrow
from rlike.base.functions.shape import row_names as row_names
from rlike.base.functions.shape import rownames as rownames
from rlike.base.functions.shape import setNames as setNames
from rlike.base.functions.shape import set_colnames as set_colnames
from rlike.base.functions.shape import set_dimnames as set_dimnames
from rlike.base.functions.shape import set_rownames as set_rownames
from rlike.base.functions.shape import unname as unname
from rlike.base.language import evaluation as _base_language_evaluation
from rlike.base.printing import arrays as _base_printing_arrays
from rlike.base.printing import cells as _base_printing_cells
from rlike.base.printing.console import print as print
from rlike.base.printing.console import show as show
from rlike.base.printing import frames as _base_printing_frames
from rlike.base.printing import lists as _base_printing_lists
from rlike.base.printing import series as _base_printing_series
from rlike.base.printing import vectors as _base_printing_vectors
from rlike.base.registry import Named as Named
from rlike.base.statistics.correlation import cor as cor
from rlike.base.statistics.correlation import cov as cov
from rlike.base.statistics.correlation import cov2cor as cov2cor
from rlike.base.statistics.correlation import sd as sd
from rlike.base.statistics.correlation import var as var
from rlike.base.statistics.order import IQR as IQR
from rlike.base.statistics.order import fivenum as fivenum
from rlike.base.statistics.order import mad as mad
from rlike.base.statistics.order import median as median
from rlike.base.statistics.order import quantile as quantile
from rlike.base.summaries.generic import summary as summary
from rlike.base.text.format import format as format
from rlike.base.text.format import format_pval as format_pval
from rlike.base.text.format import prettyNum as prettyNum
from rlike.base.text.output import cat as cat
from rlike.base.text.output import message as message
from rlike.base.text.output import writeLines as writeLines
from rlike.base.text.paste import dQuote as dQuote
from rlike.base.text.paste import paste as paste
from rlike.base.text.paste import paste0 as paste0
from rlike.base.text.paste import sQuote as sQuote
from rlike.base.text.paste import toString as toString
from rlike.base.text.sprintf import formatC as formatC
from rlike.base.text.sprintf import sprintf as sprintf
from rlike.base.values import assignment as _base_values_assignment
from rlike.base.values import conversion as _base_values_conversion
from rlike.base.values import extraction as _base_values_extraction
from rlike.base.values import operators as _base_values_operators
from rlike.base.values.scalars import Inf as Inf
from rlike.base.values.scalars import Integer as Integer
from rlike.base.values.scalars import NA as NA
from rlike.base.values.scalars import NA_character_ as NA_character_
from rlike.base.values.scalars import NA_integer_ as NA_integer_
from rlike.base.values.scalars import NA_real_ as NA_real_
from rlike.base.values.scalars import NaN as NaN
from rlike.datasets.loading import data as data
from rlike.errors import RError as RError
from rlike.errors import RWarning as RWarning
from rlike.formulas.contrasts import contr_SAS as contr_SAS
from rlike.formulas.contrasts import contr_helmert as contr_helmert
from rlike.formulas.contrasts import contr_poly as contr_poly
from rlike.formulas.contrasts import contr_sum as contr_sum
from rlike.formulas.contrasts import contr_treatment as contr_treatment
from rlike.formulas.contrasts import contrasts as contrasts
from rlike.formulas.contrasts import set_contrasts as set_contrasts
from rlike.formulas import formula as _formulas_formula
from rlike.formulas.functions import all_vars as all_vars
from rlike.formulas.functions import as_formula as as_formula
from rlike.formulas.functions import formula as formula
from rlike.formulas.functions import model_frame as model_frame
from rlike.formulas.functions import model_matrix as model_matrix
from rlike.formulas.functions import offset as offset
from rlike.formulas.functions import reformulate as reformulate
from rlike.formulas.functions import terms as terms
from rlike.formulas.functions import update as update
from rlike.formulas.polynomials import poly as poly
from rlike.formulas.splines import bs as bs
from rlike.formulas.splines import ns as ns
from rlike.formulas import terms as _formulas_terms
from rlike.models import anova_table as _models_anova_table
from rlike.models.coefficient_table import printCoefmat as printCoefmat
from rlike.models.diagnostics.durbin_watson import dwtest as dwtest
from rlike.models.generics import anova as anova
from rlike.models.generics import coef as coef
from rlike.models.generics import coefficients as coefficients
from rlike.models.generics import confint as confint
from rlike.models.generics import confint_default as confint_default
from rlike.models.generics import deviance as deviance
from rlike.models.generics import df_residual as df_residual
from rlike.models.generics import fitted as fitted
from rlike.models.generics import fitted_values as fitted_values
from rlike.models.generics import nobs as nobs
from rlike.models.generics import predict as predict
from rlike.models.generics import resid as resid
from rlike.models.generics import residuals as residuals
from rlike.models.generics import sigma as sigma
from rlike.models.generics import vcov as vcov
from rlike.models.generics import weights as weights
from rlike.models.likelihood import AIC as AIC
from rlike.models.likelihood import BIC as BIC
from rlike.models.likelihood import extractAIC as extractAIC
from rlike.models.likelihood import logLik as logLik
from rlike.models.linear import anova as _models_linear_anova
from rlike.models.linear.fit import lm as lm
from rlike.models.linear import methods as _models_linear_methods
from rlike.models.linear import prediction as _models_linear_prediction
from rlike.models.linear import printing as _models_linear_printing
from rlike.models.linear import summary as _models_linear_summary
from rlike.models import model as _models_model
from rlike.models.selection import linear as _models_selection_linear
from rlike.models.selection import path as _models_selection_path
from rlike.models.selection.single_terms import add1 as add1
from rlike.models.selection.single_terms import addterm as addterm
from rlike.models.selection.single_terms import drop1 as drop1
from rlike.models.selection.single_terms import dropterm as dropterm
from rlike.models.selection.stepwise import step as step
from rlike.models.selection.stepwise import stepAIC as stepAIC
from rlike.stats.distributions.continuous import dbeta as dbeta
from rlike.stats.distributions.continuous import dcauchy as dcauchy
from rlike.stats.distributions.continuous import dexp as dexp
from rlike.stats.distributions.continuous import dgamma as dgamma
from rlike.stats.distributions.continuous import dlnorm as dlnorm
from rlike.stats.distributions.continuous import dlogis as dlogis
from rlike.stats.distributions.continuous import dnorm as dnorm
from rlike.stats.distributions.continuous import dunif as dunif
from rlike.stats.distributions.continuous import dweibull as dweibull
from rlike.stats.distributions.continuous import pbeta as pbeta
from rlike.stats.distributions.continuous import pcauchy as pcauchy
from rlike.stats.distributions.continuous import pexp as pexp
from rlike.stats.distributions.continuous import pgamma as pgamma
from rlike.stats.distributions.continuous import plnorm as plnorm
from rlike.stats.distributions.continuous import plogis as plogis
from rlike.stats.distributions.continuous import pnorm as pnorm
from rlike.stats.distributions.continuous import punif as punif
from rlike.stats.distributions.continuous import pweibull as pweibull
from rlike.stats.distributions.continuous import qbeta as qbeta
from rlike.stats.distributions.continuous import qcauchy as qcauchy
from rlike.stats.distributions.continuous import qexp as qexp
from rlike.stats.distributions.continuous import qgamma as qgamma
from rlike.stats.distributions.continuous import qlnorm as qlnorm
from rlike.stats.distributions.continuous import qlogis as qlogis
from rlike.stats.distributions.continuous import qnorm as qnorm
from rlike.stats.distributions.continuous import qunif as qunif
from rlike.stats.distributions.continuous import qweibull as qweibull
from rlike.stats.distributions.discrete import dbinom as dbinom
from rlike.stats.distributions.discrete import dgeom as dgeom
from rlike.stats.distributions.discrete import dhyper as dhyper
from rlike.stats.distributions.discrete import dnbinom as dnbinom
from rlike.stats.distributions.discrete import dpois as dpois
from rlike.stats.distributions.discrete import pbinom as pbinom
from rlike.stats.distributions.discrete import pgeom as pgeom
from rlike.stats.distributions.discrete import phyper as phyper
from rlike.stats.distributions.discrete import pnbinom as pnbinom
from rlike.stats.distributions.discrete import ppois as ppois
from rlike.stats.distributions.discrete import qbinom as qbinom
from rlike.stats.distributions.discrete import qgeom as qgeom
from rlike.stats.distributions.discrete import qhyper as qhyper
from rlike.stats.distributions.discrete import qnbinom as qnbinom
from rlike.stats.distributions.discrete import qpois as qpois
from rlike.stats.distributions.sampling import dchisq as dchisq
from rlike.stats.distributions.sampling import df as df
from rlike.stats.distributions.sampling import dt as dt
from rlike.stats.distributions.sampling import pchisq as pchisq
from rlike.stats.distributions.sampling import pf as pf
from rlike.stats.distributions.sampling import pt as pt
from rlike.stats.distributions.sampling import ptukey as ptukey
from rlike.stats.distributions.sampling import qchisq as qchisq
from rlike.stats.distributions.sampling import qf as qf
from rlike.stats.distributions.sampling import qt as qt
from rlike.stats.distributions.sampling import qtukey as qtukey
from rlike.stats import htest as _stats_htest
from rlike.stats.random.continuous import rbeta as rbeta
from rlike.stats.random.continuous import rcauchy as rcauchy
from rlike.stats.random.continuous import rchisq as rchisq
from rlike.stats.random.continuous import rexp as rexp
from rlike.stats.random.continuous import rf as rf
from rlike.stats.random.continuous import rgamma as rgamma
from rlike.stats.random.continuous import rlnorm as rlnorm
from rlike.stats.random.continuous import rlogis as rlogis
from rlike.stats.random.continuous import rnorm as rnorm
from rlike.stats.random.continuous import rt as rt
from rlike.stats.random.continuous import runif as runif
from rlike.stats.random.continuous import rweibull as rweibull
from rlike.stats.random.discrete import rbinom as rbinom
from rlike.stats.random.discrete import rgeom as rgeom
from rlike.stats.random.discrete import rhyper as rhyper
from rlike.stats.random.discrete import rnbinom as rnbinom
from rlike.stats.random.discrete import rpois as rpois
from rlike.stats.random.sample import sample as sample
from rlike.stats.random.sample import sample_int as sample_int
from rlike.stats.random.sample import set_seed as set_seed

__all__ = [
    "AIC",
    "BIC",
    "IQR",
    "Inf",
    "Integer",
    "NA",
    "NA_character_",
    "NA_integer_",
    "NA_real_",
    "NaN",
    "Named",
    "RError",
    "RWarning",
    "add1",
    "addterm",
    "all_vars",
    "anova",
    "as_data_frame",
    "as_formula",
    "as_ts",
    "bs",
    "c",
    "cat",
    "coef",
    "coefficients",
    "colnames",
    "complete_cases",
    "confint",
    "confint_default",
    "contr_SAS",
    "contr_helmert",
    "contr_poly",
    "contr_sum",
    "contr_treatment",
    "contrasts",
    "cor",
    "cov",
    "cov2cor",
    "cycle",
    "dQuote",
    "data",
    "data_frame",
    "data_matrix",
    "dbeta",
    "dbinom",
    "dcauchy",
    "dchisq",
    "deviance",
    "dexp",
    "df",
    "df_residual",
    "dgamma",
    "dgeom",
    "dhyper",
    "dim",
    "dimnames",
    "dlnorm",
    "dlogis",
    "dnbinom",
    "dnorm",
    "dpois",
    "drop1",
    "dropterm",
    "dt",
    "dunif",
    "dweibull",
    "dwtest",
    "end",
    "expand_grid",
    "extractAIC",
    "fitted",
    "fitted_values",
    "fivenum",
    "formatC",
    "format_pval",
    "formula",
    "frequency",
    "getOption",
    "length",
    "lines",
    "lm",
    "logLik",
    "mad",
    "make_names",
    "median",
    "merge",
    "message",
    "model_frame",
    "model_matrix",
    "na_exclude",
    "na_fail",
    "na_omit",
    "na_pass",
    "names",
    "ncol",
    "nobs",
    "nrow",
    "ns",
    "offset",
    "options",
    "paste",
    "paste0",
    "pbeta",
    "pbinom",
    "pcauchy",
    "pchisq",
    "pexp",
    "pf",
    "pgamma",
    "pgeom",
    "phyper",
    "plnorm",
    "plogis",
    "plot",
    "pnbinom",
    "pnorm",
    "points",
    "poly",
    "ppois",
    "predict",
    "prettyNum",
    "printCoefmat",
    "pt",
    "ptukey",
    "punif",
    "pweibull",
    "qbeta",
    "qbinom",
    "qcauchy",
    "qchisq",
    "qexp",
    "qf",
    "qgamma",
    "qgeom",
    "qhyper",
    "qlnorm",
    "qlogis",
    "qnbinom",
    "qnorm",
    "qpois",
    "qt",
    "qtukey",
    "quantile",
    "qunif",
    "qweibull",
    "rbeta",
    "rbinom",
    "rcauchy",
    "rchisq",
    "reformulate",
    "resid",
    "residuals",
    "rexp",
    "rf",
    "rgamma",
    "rgeom",
    "rhyper",
    "rlnorm",
    "rlogis",
    "rnbinom",
    "rnorm",
    "row_names",
    "rownames",
    "rpois",
    "rt",
    "runif",
    "rweibull",
    "sQuote",
    "sample",
    "sample_int",
    "sd",
    "setNames",
    "set_colnames",
    "set_contrasts",
    "set_dimnames",
    "set_rownames",
    "set_seed",
    "show",
    "sigma",
    "sprintf",
    "stack",
    "start",
    "step",
    "stepAIC",
    "subset",
    "summary",
    "terms",
    "time",
    "toString",
    "transform",
    "ts",
    "unlist",
    "unname",
    "update",
    "var",
    "vcov",
    "weights",
    "window",
    "with_",
    "within",
    "writeLines",
]
