"""R's models, numbers and printed output in Python, without R."""

# Written by scripts/exports.py.
# fmt: off
from rlike.base.dates.dates import Sys_Date as Sys_Date
from rlike.base.dates.dates import as_Date as as_Date
from rlike.base.dates.dates import months as months
from rlike.base.dates.dates import weekdays as weekdays
from rlike.base.dates.differences import difftime as difftime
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
from rlike.base.functions.apply.calling import do_call as do_call
from rlike.base.functions.apply.groups import ave as ave
from rlike.base.functions.apply.groups import reorder as reorder
from rlike.base.functions.apply.groups import split as split
from rlike.base.functions.apply.groups import tapply as tapply
from rlike.base.functions.apply.mapping import Filter as Filter
from rlike.base.functions.apply.mapping import Map as Map
from rlike.base.functions.apply.mapping import Reduce as Reduce
from rlike.base.functions.apply.mapping import identity as identity
from rlike.base.functions.apply.mapping import lapply as lapply
from rlike.base.functions.apply.mapping import mapply as mapply
from rlike.base.functions.apply.mapping import replicate as replicate
from rlike.base.functions.apply.mapping import sapply as sapply
from rlike.base.functions.apply.mapping import vapply as vapply
from rlike.base.functions.apply.margins import apply as apply
from rlike.base.functions.combine import c as c
from rlike.base.functions.combine import unlist as unlist
from rlike.base.functions.factors.construction import as_factor as as_factor
from rlike.base.functions.factors.construction import as_ordered as as_ordered
from rlike.base.functions.factors.construction import factor as factor
from rlike.base.functions.factors.construction import gl as gl
from rlike.base.functions.factors.construction import interaction as interaction
from rlike.base.functions.factors.construction import ordered as ordered
from rlike.base.functions.factors.intervals import cut as cut
from rlike.base.functions.factors.intervals import findInterval as findInterval
from rlike.base.functions.factors.levels import addNA as addNA
from rlike.base.functions.factors.levels import droplevels as droplevels
from rlike.base.functions.factors.levels import levels as levels
from rlike.base.functions.factors.levels import nlevels as nlevels
from rlike.base.functions.factors.levels import relevel as relevel
from rlike.base.functions.factors.levels import set_levels as set_levels
from rlike.base.functions.maths.elementwise import abs as abs
from rlike.base.functions.maths.elementwise import acos as acos
from rlike.base.functions.maths.elementwise import acosh as acosh
from rlike.base.functions.maths.elementwise import asin as asin
from rlike.base.functions.maths.elementwise import asinh as asinh
from rlike.base.functions.maths.elementwise import atan as atan
from rlike.base.functions.maths.elementwise import atan2 as atan2
from rlike.base.functions.maths.elementwise import atanh as atanh
from rlike.base.functions.maths.elementwise import ceiling as ceiling
from rlike.base.functions.maths.elementwise import cos as cos
from rlike.base.functions.maths.elementwise import cosh as cosh
from rlike.base.functions.maths.elementwise import exp as exp
from rlike.base.functions.maths.elementwise import expm1 as expm1
from rlike.base.functions.maths.elementwise import floor as floor
from rlike.base.functions.maths.elementwise import log as log
from rlike.base.functions.maths.elementwise import log10 as log10
from rlike.base.functions.maths.elementwise import log1p as log1p
from rlike.base.functions.maths.elementwise import log2 as log2
from rlike.base.functions.maths.elementwise import round as round
from rlike.base.functions.maths.elementwise import sign as sign
from rlike.base.functions.maths.elementwise import signif as signif
from rlike.base.functions.maths.elementwise import sin as sin
from rlike.base.functions.maths.elementwise import sinh as sinh
from rlike.base.functions.maths.elementwise import sqrt as sqrt
from rlike.base.functions.maths.elementwise import tan as tan
from rlike.base.functions.maths.elementwise import tanh as tanh
from rlike.base.functions.maths.elementwise import trunc as trunc
from rlike.base.functions.maths.elementwise import zapsmall as zapsmall
from rlike.base.functions.maths.reductions import max as max
from rlike.base.functions.maths.reductions import mean as mean
from rlike.base.functions.maths.reductions import min as min
from rlike.base.functions.maths.reductions import pmax as pmax
from rlike.base.functions.maths.reductions import pmin as pmin
from rlike.base.functions.maths.reductions import prod as prod
from rlike.base.functions.maths.reductions import range as range
from rlike.base.functions.maths.reductions import sum as sum
from rlike.base.functions.maths.running import cummax as cummax
from rlike.base.functions.maths.running import cummin as cummin
from rlike.base.functions.maths.running import cumprod as cumprod
from rlike.base.functions.maths.running import cumsum as cumsum
from rlike.base.functions.maths.running import diff as diff
from rlike.base.functions.maths.special import beta as beta
from rlike.base.functions.maths.special import choose as choose
from rlike.base.functions.maths.special import digamma as digamma
from rlike.base.functions.maths.special import factorial as factorial
from rlike.base.functions.maths.special import gamma as gamma
from rlike.base.functions.maths.special import lbeta as lbeta
from rlike.base.functions.maths.special import lchoose as lchoose
from rlike.base.functions.maths.special import lfactorial as lfactorial
from rlike.base.functions.maths.special import lgamma as lgamma
from rlike.base.functions.maths.special import trigamma as trigamma
from rlike.base.functions.matrices.binding import cbind as cbind
from rlike.base.functions.matrices.binding import rbind as rbind
from rlike.base.functions.matrices.construction import aperm as aperm
from rlike.base.functions.matrices.construction import array as array
from rlike.base.functions.matrices.construction import as_matrix as as_matrix
from rlike.base.functions.matrices.construction import drop as drop
from rlike.base.functions.matrices.construction import matrix as matrix
from rlike.base.functions.matrices.construction import set_dim as set_dim
from rlike.base.functions.matrices.construction import t as t
from rlike.base.functions.matrices import frames as _base_functions_matrices_frames
from rlike.base.functions.matrices.margins import colMeans as colMeans
from rlike.base.functions.matrices.margins import colSums as colSums
from rlike.base.functions.matrices.margins import rowMeans as rowMeans
from rlike.base.functions.matrices.margins import rowSums as rowSums
from rlike.base.functions.matrices.margins import scale as scale
from rlike.base.functions.matrices.margins import sweep as sweep
from rlike.base.functions.matrices.patterns import col as col
from rlike.base.functions.matrices.patterns import diag as diag
from rlike.base.functions.matrices.patterns import lower_tri as lower_tri
from rlike.base.functions.matrices.patterns import row as row
from rlike.base.functions.matrices.patterns import set_diag as set_diag
from rlike.base.functions.matrices.patterns import upper_tri as upper_tri
from rlike.base.functions.matrices.products import crossprod as crossprod
from rlike.base.functions.matrices.products import kronecker as kronecker
from rlike.base.functions.matrices.products import outer as outer
from rlike.base.functions.matrices.products import tcrossprod as tcrossprod
from rlike.base.functions.matrices.qr import qr as qr
from rlike.base.functions.matrices.qr import qr_Q as qr_Q
from rlike.base.functions.matrices.qr import qr_R as qr_R
from rlike.base.functions.matrices.qr import qr_coef as qr_coef
from rlike.base.functions.matrices.qr import qr_fitted as qr_fitted
from rlike.base.functions.matrices.qr import qr_resid as qr_resid
from rlike.base.functions.matrices.qr import qr_solve as qr_solve
from rlike.base.functions.matrices.spectra import eigen as eigen
from rlike.base.functions.matrices.spectra import isSymmetric as isSymmetric
from rlike.base.functions.matrices.spectra import norm as norm
from rlike.base.functions.matrices.spectra import svd as svd
from rlike.base.functions.matrices.systems import backsolve as backsolve
from rlike.base.functions.matrices.systems import chol as chol
from rlike.base.functions.matrices.systems import chol2inv as chol2inv
from rlike.base.functions.matrices.systems import det as det
from rlike.base.functions.matrices.systems import determinant as determinant
from rlike.base.functions.matrices.systems import forwardsolve as forwardsolve
from rlike.base.functions.matrices.systems import solve as solve
from rlike.base.functions.options import getOption as getOption
from rlike.base.functions.options import options as options
from rlike.base.functions.scripts.conditions import conditionMessage as conditionMessage
from rlike.base.functions.scripts.conditions import stop as stop
from rlike.base.functions.scripts.conditions import stopifnot as stopifnot
from rlike.base.functions.scripts.conditions import suppressMessages as suppressMessages
from rlike.base.functions.scripts.conditions import suppressWarnings as suppressWarnings
from rlike.base.functions.scripts.conditions import tryCatch as tryCatch
from rlike.base.functions.scripts.conditions import try_ as try_
from rlike.base.functions.scripts.conditions import untranslated as untranslated
from rlike.base.functions.scripts.conditions import warning as warning
from rlike.base.functions.scripts.control import and_then as and_then
from rlike.base.functions.scripts.control import each as each
from rlike.base.functions.scripts.control import match_arg as match_arg
from rlike.base.functions.scripts.control import or_else as or_else
from rlike.base.functions.scripts.control import pipe as pipe
from rlike.base.functions.scripts.control import switch as switch
from rlike.base.functions.scripts.control import switch_name as switch_name
from rlike.base.functions.scripts.folders import basename as basename
from rlike.base.functions.scripts.folders import dir_create as dir_create
from rlike.base.functions.scripts.folders import dir_exists as dir_exists
from rlike.base.functions.scripts.folders import file_exists as file_exists
from rlike.base.functions.scripts.folders import file_path as file_path
from rlike.base.functions.scripts.folders import getwd as getwd
from rlike.base.functions.scripts.folders import setwd as setwd
from rlike.base.functions.scripts.machine import Machine as Machine
from rlike.base.functions.scripts.methods import getS3method as getS3method
from rlike.base.functions.scripts.operators import as_written as as_written
from rlike.base.functions.scripts.operators import at as at
from rlike.base.functions.scripts.operators import compare as compare
from rlike.base.functions.scripts.operators import dollar as dollar
from rlike.base.functions.scripts.visibility import invisible as invisible
from rlike.base.functions.scripts.visibility import show_if_visible as show_if_visible
from rlike.base.functions.scripts.visibility import visible as visible
from rlike.base.functions.scripts.workspace import attach as attach
from rlike.base.functions.scripts.workspace import attached as attached
from rlike.base.functions.scripts.workspace import attached_or as attached_or
from rlike.base.functions.scripts.workspace import detach as detach
from rlike.base.functions.scripts.workspace import exists as exists
from rlike.base.functions.scripts.workspace import get as get
from rlike.base.functions.scripts.workspace import ls as ls
from rlike.base.functions.scripts.workspace import rm as rm
from rlike.base.functions.series import as_ts as as_ts
from rlike.base.functions.series import cycle as cycle
from rlike.base.functions.series import end as end
from rlike.base.functions.series import frequency as frequency
from rlike.base.functions.series import start as start
from rlike.base.functions.series import time as time
from rlike.base.functions.series import ts as ts
from rlike.base.functions.series import window as window
from rlike.base.functions.shape import NCOL as NCOL
from rlike.base.functions.shape import NROW as NROW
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
from rlike.base.functions.types.attributes import attr as attr
from rlike.base.functions.types.attributes import attributes as attributes
from rlike.base.functions.types.attributes import set_attr as set_attr
from rlike.base.functions.types.attributes import unclass as unclass
from rlike.base.functions.types.classes import I as I
from rlike.base.functions.types.classes import class_ as class_
from rlike.base.functions.types.classes import inherits as inherits
from rlike.base.functions.types.classes import is_array as is_array
from rlike.base.functions.types.classes import is_atomic as is_atomic
from rlike.base.functions.types.classes import is_character as is_character
from rlike.base.functions.types.classes import is_data_frame as is_data_frame
from rlike.base.functions.types.classes import is_double as is_double
from rlike.base.functions.types.classes import is_factor as is_factor
from rlike.base.functions.types.classes import is_function as is_function
from rlike.base.functions.types.classes import is_integer as is_integer
from rlike.base.functions.types.classes import is_list as is_list
from rlike.base.functions.types.classes import is_logical as is_logical
from rlike.base.functions.types.classes import is_matrix as is_matrix
from rlike.base.functions.types.classes import is_null as is_null
from rlike.base.functions.types.classes import is_numeric as is_numeric
from rlike.base.functions.types.classes import is_ordered as is_ordered
from rlike.base.functions.types.classes import is_vector as is_vector
from rlike.base.functions.types.classes import mode as mode
from rlike.base.functions.types.classes import typeof as typeof
from rlike.base.functions.types.coercion import as_character as as_character
from rlike.base.functions.types.coercion import as_double as as_double
from rlike.base.functions.types.coercion import as_integer as as_integer
from rlike.base.functions.types.coercion import as_list as as_list
from rlike.base.functions.types.coercion import as_logical as as_logical
from rlike.base.functions.types.coercion import as_numeric as as_numeric
from rlike.base.functions.types.coercion import as_vector as as_vector
from rlike.base.functions.types.coercion import character as character
from rlike.base.functions.types.coercion import double as double
from rlike.base.functions.types.coercion import integer as integer
from rlike.base.functions.types.coercion import list as list
from rlike.base.functions.types.coercion import logical as logical
from rlike.base.functions.types.coercion import numeric as numeric
from rlike.base.functions.types.coercion import vector as vector
from rlike.base.functions.types.equality import all_equal as all_equal
from rlike.base.functions.types.equality import identical as identical
from rlike.base.functions.vectors.logic import all as all
from rlike.base.functions.vectors.logic import any as any
from rlike.base.functions.vectors.logic import anyNA as anyNA
from rlike.base.functions.vectors.logic import ifelse as ifelse
from rlike.base.functions.vectors.logic import isFALSE as isFALSE
from rlike.base.functions.vectors.logic import isTRUE as isTRUE
from rlike.base.functions.vectors.logic import is_finite as is_finite
from rlike.base.functions.vectors.logic import is_infinite as is_infinite
from rlike.base.functions.vectors.logic import is_na as is_na
from rlike.base.functions.vectors.logic import is_nan as is_nan
from rlike.base.functions.vectors.logic import which as which
from rlike.base.functions.vectors.logic import which_max as which_max
from rlike.base.functions.vectors.logic import which_min as which_min
from rlike.base.functions.vectors.logic import xor as xor
from rlike.base.functions.vectors.matching import anyDuplicated as anyDuplicated
from rlike.base.functions.vectors.matching import duplicated as duplicated
from rlike.base.functions.vectors.matching import intersect as intersect
from rlike.base.functions.vectors.matching import is_element as is_element
from rlike.base.functions.vectors.matching import match as match
from rlike.base.functions.vectors.matching import setdiff as setdiff
from rlike.base.functions.vectors.matching import setequal as setequal
from rlike.base.functions.vectors.matching import union as union
from rlike.base.functions.vectors.matching import unique as unique
from rlike.base.functions.vectors.ordering import is_unsorted as is_unsorted
from rlike.base.functions.vectors.ordering import order as order
from rlike.base.functions.vectors.ordering import rank as rank
from rlike.base.functions.vectors.ordering import sort as sort
from rlike.base.functions.vectors.parts import append as append
from rlike.base.functions.vectors.parts import getElement as getElement
from rlike.base.functions.vectors.parts import head as head
from rlike.base.functions.vectors.parts import replace as replace
from rlike.base.functions.vectors.parts import rev as rev
from rlike.base.functions.vectors.parts import set_element as set_element
from rlike.base.functions.vectors.parts import tail as tail
from rlike.base.functions.vectors.runs import combn as combn
from rlike.base.functions.vectors.runs import inverse_rle as inverse_rle
from rlike.base.functions.vectors.runs import lengths as lengths
from rlike.base.functions.vectors.runs import rle as rle
from rlike.base.functions.vectors.runs import tabulate as tabulate
from rlike.base.functions.vectors.sequences import LETTERS as LETTERS
from rlike.base.functions.vectors.sequences import letters as letters
from rlike.base.functions.vectors.sequences import month_abb as month_abb
from rlike.base.functions.vectors.sequences import month_name as month_name
from rlike.base.functions.vectors.sequences import pi as pi
from rlike.base.functions.vectors.sequences import rep as rep
from rlike.base.functions.vectors.sequences import rep_len as rep_len
from rlike.base.functions.vectors.sequences import seq as seq
from rlike.base.functions.vectors.sequences import seq_along as seq_along
from rlike.base.functions.vectors.sequences import seq_len as seq_len
from rlike.base.language import evaluation as _base_language_evaluation
from rlike.base.printing import arrays as _base_printing_arrays
from rlike.base.printing import cells as _base_printing_cells
from rlike.base.printing.console import print as print
from rlike.base.printing.console import show as show
from rlike.base.printing import frames as _base_printing_frames
from rlike.base.printing import lists as _base_printing_lists
from rlike.base.printing.noquote import noquote as noquote
from rlike.base.printing import series as _base_printing_series
from rlike.base.printing import vectors as _base_printing_vectors
from rlike.base.registry import Named as Named
from rlike.base.registry import as_r as as_r
from rlike.base.statistics.autocorrelation import acf as acf
from rlike.base.statistics.autocorrelation import pacf as pacf
from rlike.base.statistics.correlation import cor as cor
from rlike.base.statistics.correlation import cov as cov
from rlike.base.statistics.correlation import cov2cor as cov2cor
from rlike.base.statistics.correlation import sd as sd
from rlike.base.statistics.correlation import var as var
from rlike.base.statistics.curves import approx as approx
from rlike.base.statistics.curves import ecdf as ecdf
from rlike.base.statistics.curves import lowess as lowess
from rlike.base.statistics.density import bw_nrd as bw_nrd
from rlike.base.statistics.density import bw_nrd0 as bw_nrd0
from rlike.base.statistics.density import density as density
from rlike.base.statistics.flat_tables import ftable as ftable
from rlike.base.statistics.margins import addmargins as addmargins
from rlike.base.statistics.margins import marginSums as marginSums
from rlike.base.statistics.margins import margin_table as margin_table
from rlike.base.statistics.margins import prop_table as prop_table
from rlike.base.statistics.margins import proportions as proportions
from rlike.base.statistics.order import IQR as IQR
from rlike.base.statistics.order import fivenum as fivenum
from rlike.base.statistics.order import mad as mad
from rlike.base.statistics.order import median as median
from rlike.base.statistics.order import quantile as quantile
from rlike.base.statistics.solvers import integrate as integrate
from rlike.base.statistics.solvers import optimize as optimize
from rlike.base.statistics.solvers import uniroot as uniroot
from rlike.base.statistics.tables import as_table as as_table
from rlike.base.statistics.tables import is_table as is_table
from rlike.base.statistics.tables import table as table
from rlike.base.statistics.weighted import weighted_mean as weighted_mean
from rlike.base.summaries import frames as _base_summaries_frames
from rlike.base.summaries.generic import summary as summary
from rlike.base.summaries.str import str as str
from rlike.base.summaries import tables as _base_summaries_tables
from rlike.base.summaries import vectors as _base_summaries_vectors
from rlike.base.text.abbreviate import abbreviate as abbreviate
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
from rlike.base.text.patterns import grep as grep
from rlike.base.text.patterns import grepl as grepl
from rlike.base.text.patterns import gsub as gsub
from rlike.base.text.patterns import strsplit as strsplit
from rlike.base.text.patterns import sub as sub
from rlike.base.text.sprintf import formatC as formatC
from rlike.base.text.sprintf import sprintf as sprintf
from rlike.base.text.strings import endsWith as endsWith
from rlike.base.text.strings import nchar as nchar
from rlike.base.text.strings import nzchar as nzchar
from rlike.base.text.strings import startsWith as startsWith
from rlike.base.text.strings import strrep as strrep
from rlike.base.text.strings import substr as substr
from rlike.base.text.strings import substring as substring
from rlike.base.text.strings import tolower as tolower
from rlike.base.text.strings import toupper as toupper
from rlike.base.text.strings import trimws as trimws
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
from rlike.files.serialized import load as load
from rlike.files.serialized import readRDS as readRDS
from rlike.files.tables import read_csv as read_csv
from rlike.files.tables import read_csv2 as read_csv2
from rlike.files.tables import read_delim as read_delim
from rlike.files.tables import read_table as read_table
from rlike.files.writing import write_csv as write_csv
from rlike.files.writing import write_csv2 as write_csv2
from rlike.files.writing import write_table as write_table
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
from rlike.formulas.functions import delete_response as delete_response
from rlike.formulas.functions import formula as formula
from rlike.formulas.functions import model_frame as model_frame
from rlike.formulas.functions import model_matrix as model_matrix
from rlike.formulas.functions import model_offset as model_offset
from rlike.formulas.functions import model_response as model_response
from rlike.formulas.functions import model_weights as model_weights
from rlike.formulas.functions import offset as offset
from rlike.formulas.functions import reformulate as reformulate
from rlike.formulas.functions import terms as terms
from rlike.formulas.functions import update as update
from rlike.formulas import model_frame as _formulas_model_frame
from rlike.formulas.parts import deparse as deparse
from rlike.formulas.polynomials import poly as poly
from rlike.formulas.splines import bs as bs
from rlike.formulas.splines import ns as ns
from rlike.formulas import terms as _formulas_terms
from rlike.models import anova_table as _models_anova_table
from rlike.models.coefficient_table import printCoefmat as printCoefmat
from rlike.models.diagnostics.alias import alias as alias
from rlike.models.diagnostics.collinearity import vif as vif
from rlike.models.diagnostics.durbin_watson import dwtest as dwtest
from rlike.models.diagnostics.influence import cooks_distance as cooks_distance
from rlike.models.diagnostics.influence import covratio as covratio
from rlike.models.diagnostics.influence import dfbeta as dfbeta
from rlike.models.diagnostics.influence import dfbetas as dfbetas
from rlike.models.diagnostics.influence import dffits as dffits
from rlike.models.diagnostics.influence import hatvalues as hatvalues
from rlike.models.diagnostics.influence import influence as influence
from rlike.models.diagnostics.influence import lm_influence as lm_influence
from rlike.models.diagnostics.influence import rstandard as rstandard
from rlike.models.diagnostics.influence import rstudent as rstudent
from rlike.models.diagnostics.influence import stdres as stdres
from rlike.models.diagnostics.influence import studres as studres
from rlike.models.diagnostics.levene import leveneTest as leveneTest
from rlike.models.diagnostics.measures import influence_measures as influence_measures
from rlike.models.diagnostics.power import boxcox as boxcox
from rlike.models.diagnostics.power import powerTransform as powerTransform
from rlike.models.diagnostics.residual_tests import durbinWatsonTest as durbinWatsonTest
from rlike.models.diagnostics.residual_tests import ncvTest as ncvTest
from rlike.models.diagnostics.residual_tests import outlierTest as outlierTest
from rlike.models.diagnostics.specification import bgtest as bgtest
from rlike.models.diagnostics.specification import bptest as bptest
from rlike.models.diagnostics.specification import gqtest as gqtest
from rlike.models.diagnostics.specification import resettest as resettest
from rlike.models.effects.effect import Effect as Effect
from rlike.models.effects.effect import allEffects as allEffects
from rlike.models.effects.effect import effect as effect
from rlike.models.experiments.aov import aov as aov
from rlike.models.experiments.aov import summary_aov as summary_aov
from rlike.models.experiments.means import model_tables as model_tables
from rlike.models.experiments.tukey import TukeyHSD as TukeyHSD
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
from rlike.models.glm import anova as _models_glm_anova
from rlike.models.glm.families import Gamma as Gamma
from rlike.models.glm.families import binomial as binomial
from rlike.models.glm.families import family as family
from rlike.models.glm.families import gaussian as gaussian
from rlike.models.glm.families import inverse_gaussian as inverse_gaussian
from rlike.models.glm.families import negative_binomial as negative_binomial
from rlike.models.glm.families import poisson as poisson
from rlike.models.glm.families import quasibinomial as quasibinomial
from rlike.models.glm.families import quasipoisson as quasipoisson
from rlike.models.glm.fit import glm as glm
from rlike.models.glm.fit import glm_control as glm_control
from rlike.models.glm import methods as _models_glm_methods
from rlike.models.glm.negative_binomial import glm_nb as glm_nb
from rlike.models.glm import profile as _models_glm_profile
from rlike.models.glm import summary as _models_glm_summary
from rlike.models.inference.coefficients import coefci as coefci
from rlike.models.inference.coefficients import coeftest as coeftest
from rlike.models.inference.hypotheses import linearHypothesis as linearHypothesis
from rlike.models.inference.nested import lrtest as lrtest
from rlike.models.inference.nested import waldtest as waldtest
from rlike.models.inference.sandwich import NeweyWest as NeweyWest
from rlike.models.inference.sandwich import sandwich as sandwich
from rlike.models.inference.sandwich import vcovCL as vcovCL
from rlike.models.inference.sandwich import vcovHC as vcovHC
from rlike.models.inference.term_tests import Anova as Anova
from rlike.models.likelihood import AIC as AIC
from rlike.models.likelihood import BIC as BIC
from rlike.models.likelihood import extractAIC as extractAIC
from rlike.models.likelihood import logLik as logLik
from rlike.models.linear import anova as _models_linear_anova
from rlike.models.linear.companions import getCall as getCall
from rlike.models.linear.companions import labels as labels
from rlike.models.linear.companions import lm_fit as lm_fit
from rlike.models.linear.companions import lm_wfit as lm_wfit
from rlike.models.linear.companions import simulate as simulate
from rlike.models.linear.companions import variable_names as variable_names
from rlike.models.linear.fit import lm as lm
from rlike.models.linear import methods as _models_linear_methods
from rlike.models.linear import multivariate as _models_linear_multivariate
from rlike.models.linear import prediction as _models_linear_prediction
from rlike.models.linear import printing as _models_linear_printing
from rlike.models.linear import summary as _models_linear_summary
from rlike.models.loess import loess as loess
from rlike.models import model as _models_model
from rlike.models.ridge import lm_ridge as lm_ridge
from rlike.models.selection.best_subsets import regsubsets as regsubsets
from rlike.models.selection import generalized as _models_selection_generalized
from rlike.models.selection import linear as _models_selection_linear
from rlike.models.selection.single_terms import add1 as add1
from rlike.models.selection.single_terms import addterm as addterm
from rlike.models.selection.single_terms import drop1 as drop1
from rlike.models.selection.single_terms import dropterm as dropterm
from rlike.models.selection.stepwise import step as step
from rlike.models.selection.stepwise import stepAIC as stepAIC
from rlike.models.survival.concordance import concordance as concordance
from rlike.models.survival.cox_curves import basehaz as basehaz
from rlike.models.survival.cox_fit import coxph as coxph
from rlike.models.survival.cox_fit import coxph_control as coxph_control
from rlike.models.survival import cox_methods as _models_survival_cox_methods
from rlike.models.survival import cox_prediction as _models_survival_cox_prediction
from rlike.models.survival import cox_printing as _models_survival_cox_printing
from rlike.models.survival import cox_residuals as _models_survival_cox_residuals
from rlike.models.survival import cox_summary as _models_survival_cox_summary
from rlike.models.survival.cox_zph import cox_zph as cox_zph
from rlike.models.survival import curve_printing as _models_survival_curve_printing
from rlike.models.survival import curve_statistics as _models_survival_curve_statistics
from rlike.models.survival import curve_summary as _models_survival_curve_summary
from rlike.models.survival.curves import survfit as survfit
from rlike.models.survival import kaplan_meier as _models_survival_kaplan_meier
from rlike.models.survival.strata import cluster as cluster
from rlike.models.survival.strata import strata as strata
from rlike.models.survival.surv import Surv as Surv
from rlike.models.survival.surv import is_Surv as is_Surv
from rlike.models.survival.survdiff import survdiff as survdiff
from rlike.models.survival.survreg_fit import survreg as survreg
from rlike.models.survival.survreg_fit import survreg_control as survreg_control
from rlike.models.survival import survreg_methods as _models_survival_survreg_methods
from rlike.models.survival import survreg_summary as _models_survival_survreg_summary
from rlike.plots.basic.devices import current_axes as current_axes
from rlike.plots.basic.devices import dev_cur as dev_cur
from rlike.plots.basic.devices import dev_list as dev_list
from rlike.plots.basic.devices import dev_new as dev_new
from rlike.plots.basic.devices import dev_off as dev_off
from rlike.plots.basic.devices import dev_set as dev_set
from rlike.plots.basic.devices import graphics_off as graphics_off
from rlike.plots.basic.devices import jpeg as jpeg
from rlike.plots.basic.devices import pdf as pdf
from rlike.plots.basic.devices import png as png
from rlike.plots.basic.devices import svg as svg
from rlike.plots.basic.devices import win_graph as win_graph
from rlike.plots.basic.devices import windows as windows
from rlike.plots.basic.devices import x11 as x11
from rlike.plots.basic.framing import axis as axis
from rlike.plots.basic.framing import box as box
from rlike.plots.basic.framing import mtext as mtext
from rlike.plots.basic.framing import title as title
from rlike.plots.basic.legend import legend as legend
from rlike.plots.basic.numbers import jitter as jitter
from rlike.plots.basic.numbers import ppoints as ppoints
from rlike.plots.basic.numbers import pretty as pretty
from rlike.plots.basic.palettes import adjustcolor as adjustcolor
from rlike.plots.basic.palettes import col2rgb as col2rgb
from rlike.plots.basic.palettes import colorRampPalette as colorRampPalette
from rlike.plots.basic.palettes import colors as colors
from rlike.plots.basic.palettes import gray as gray
from rlike.plots.basic.palettes import gray_colors as gray_colors
from rlike.plots.basic.palettes import grey as grey
from rlike.plots.basic.palettes import heat_colors as heat_colors
from rlike.plots.basic.palettes import palette as palette
from rlike.plots.basic.palettes import rainbow as rainbow
from rlike.plots.basic.palettes import rgb as rgb
from rlike.plots.basic.parameters import layout as layout
from rlike.plots.basic.parameters import par as par
from rlike.plots.basic.parameters import plot_new as plot_new
from rlike.plots.basic.parameters import plot_window as plot_window
from rlike.plots.basic.plotmath import bquote as bquote
from rlike.plots.basic.plotmath import expression as expression
from rlike.plots.basic.shapes import abline as abline
from rlike.plots.basic.shapes import arrows as arrows
from rlike.plots.basic.shapes import grid as grid
from rlike.plots.basic.shapes import polygon as polygon
from rlike.plots.basic.shapes import rect as rect
from rlike.plots.basic.shapes import rug as rug
from rlike.plots.basic.shapes import segments as segments
from rlike.plots.basic.shapes import text as text
from rlike.plots.car.matrix import scatterplotMatrix as scatterplotMatrix
from rlike.plots.car.partial import avPlots as avPlots
from rlike.plots.car.partial import crPlots as crPlots
from rlike.plots.car.quantiles import qqPlot as qqPlot
from rlike.plots.charts.barplot import barplot as barplot
from rlike.plots.charts.boxplot import boxplot as boxplot
from rlike.plots.charts.boxplot import boxplot_stats as boxplot_stats
from rlike.plots.charts.curves import curve as curve
from rlike.plots.charts.histogram import hist as hist
from rlike.plots.charts.pairs import pairs as pairs
from rlike.plots.charts.quantiles import qqline as qqline
from rlike.plots.charts.quantiles import qqnorm as qqnorm
from rlike.plots.charts.quantiles import qqplot as qqplot
from rlike.plots.charts import scatter as _plots_charts_scatter
from rlike.plots.charts.tables import mosaicplot as mosaicplot
from rlike.plots.charts.traces import interaction_plot as interaction_plot
from rlike.plots.charts.traces import matlines as matlines
from rlike.plots.charts.traces import matplot as matplot
from rlike.plots.charts.traces import matpoints as matpoints
from rlike.plots.charts import variables as _plots_charts_variables
from rlike.plots.engine import devices as _plots_engine_devices
from rlike.plots.engine import session as _plots_engine_session
from rlike.plots.ggplot import aes as aes
from rlike.plots.ggplot import for_plotnine as for_plotnine
from rlike.plots.ggplot import ggplot as ggplot
from rlike.plots.ggplot import ggsave as ggsave
from rlike.plots.models.autoplot import autoplot as autoplot
from rlike.plots.models import comparisons as _plots_models_comparisons
from rlike.plots.models import effects as _plots_models_effects
from rlike.plots.models import estimates as _plots_models_estimates
from rlike.plots.models.linear import panel_smooth as panel_smooth
from rlike.plots.models import model_choice as _plots_models_model_choice
from rlike.plots.models import survival as _plots_models_survival
from rlike import readr as readr
from rlike.reports.augment import augment as augment
from rlike.reports.glance import glance as glance
from rlike.reports.kable import kable as kable
from rlike.reports.tidy import tidy as tidy
from rlike.stats.aggregation import aggregate as aggregate
from rlike.stats.classical.contingency import chisq_test as chisq_test
from rlike.stats.classical.contingency import mcnemar_test as mcnemar_test
from rlike.stats.classical.correlation import Box_test as Box_test
from rlike.stats.classical.correlation import cor_test as cor_test
from rlike.stats.classical.fisher import fisher_test as fisher_test
from rlike.stats.classical.fit import ks_test as ks_test
from rlike.stats.classical.fit import shapiro_test as shapiro_test
from rlike.stats.classical.means import oneway_test as oneway_test
from rlike.stats.classical.means import t_test as t_test
from rlike.stats.classical.multiple import p_adjust as p_adjust
from rlike.stats.classical.multiple import p_adjust_methods as p_adjust_methods
from rlike.stats.classical.multiple import pairwise_t_test as pairwise_t_test
from rlike.stats.classical.proportions import binom_test as binom_test
from rlike.stats.classical.proportions import prop_test as prop_test
from rlike.stats.classical.rank_tests import kruskal_test as kruskal_test
from rlike.stats.classical.rank_tests import wilcox_test as wilcox_test
from rlike.stats.classical.samples import Pair as Pair
from rlike.stats.classical.variances import bartlett_test as bartlett_test
from rlike.stats.classical.variances import var_test as var_test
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
from rlike.stats.random.multivariate import mvrnorm as mvrnorm
from rlike.stats.random.sample import sample as sample
from rlike.stats.random.sample import sample_int as sample_int
from rlike.stats.random.sample import set_seed as set_seed
from rlike.stats.xtabs import xtabs as xtabs
from rlike.tidyverse import across as _tidyverse_across
from rlike.tidyverse.binding import bind_cols as bind_cols
from rlike.tidyverse.binding import bind_rows as bind_rows
from rlike.tidyverse.columns import mutate as mutate
from rlike.tidyverse.columns import pull as pull
from rlike.tidyverse.columns import relocate as relocate
from rlike.tidyverse.columns import rename as rename
from rlike.tidyverse.columns import select as select
from rlike.tidyverse.columns import transmute as transmute
from rlike.tidyverse.excel import excel_sheets as excel_sheets
from rlike.tidyverse.excel import read_excel as read_excel
from rlike.tidyverse.joins import anti_join as anti_join
from rlike.tidyverse.joins import full_join as full_join
from rlike.tidyverse.joins import inner_join as inner_join
from rlike.tidyverse.joins import join_by as join_by
from rlike.tidyverse.joins import left_join as left_join
from rlike.tidyverse.joins import right_join as right_join
from rlike.tidyverse.joins import semi_join as semi_join
from rlike.tidyverse.pillar.glimpse import glimpse as glimpse
from rlike.tidyverse.pillar import table as _tidyverse_pillar_table
from rlike.tidyverse.pivots import pivot_longer as pivot_longer
from rlike.tidyverse.pivots import pivot_wider as pivot_wider
from rlike.tidyverse.pivots import replace_na as replace_na
from rlike.tidyverse.rows import arrange as arrange
from rlike.tidyverse.rows import distinct as distinct
from rlike.tidyverse.rows import drop_na as drop_na
from rlike.tidyverse.rows import filter as filter
from rlike.tidyverse.rows import slice as slice
from rlike.tidyverse.rows import slice_head as slice_head
from rlike.tidyverse.rows import slice_max as slice_max
from rlike.tidyverse.rows import slice_min as slice_min
from rlike.tidyverse.rows import slice_tail as slice_tail
from rlike.tidyverse import selection as _tidyverse_selection
from rlike.tidyverse.summaries import count as count
from rlike.tidyverse.summaries import group_by as group_by
from rlike.tidyverse.summaries import group_vars as group_vars
from rlike.tidyverse.summaries import summarise as summarise
from rlike.tidyverse.summaries import summarize as summarize
from rlike.tidyverse.summaries import tally as tally
from rlike.tidyverse.summaries import ungroup as ungroup
from rlike.tidyverse.tibbles import as_tibble as as_tibble
from rlike.tidyverse.tibbles import column_to_rownames as column_to_rownames
from rlike.tidyverse.tibbles import is_tibble as is_tibble
from rlike.tidyverse.tibbles import rownames_to_column as rownames_to_column
from rlike.tidyverse.tibbles import tibble as tibble
from rlike.tidyverse.tibbles import tribble as tribble
from rlike.tidyverse.vectors import between as between
from rlike.tidyverse.vectors import case_when as case_when
from rlike.tidyverse.vectors import coalesce as coalesce
from rlike.tidyverse.vectors import dense_rank as dense_rank
from rlike.tidyverse.vectors import desc as desc
from rlike.tidyverse.vectors import first as first
from rlike.tidyverse.vectors import if_else as if_else
from rlike.tidyverse.vectors import lag as lag
from rlike.tidyverse.vectors import last as last
from rlike.tidyverse.vectors import lead as lead
from rlike.tidyverse.vectors import min_rank as min_rank
from rlike.tidyverse.vectors import n as n
from rlike.tidyverse.vectors import n_distinct as n_distinct
from rlike.tidyverse.vectors import na_if as na_if
from rlike.tidyverse.vectors import row_number as row_number

__all__ = [
    "AIC",
    "Anova",
    "BIC",
    "Box_test",
    "Effect",
    "Filter",
    "Gamma",
    "I",
    "IQR",
    "Inf",
    "Integer",
    "LETTERS",
    "Machine",
    "Map",
    "NA",
    "NA_character_",
    "NA_integer_",
    "NA_real_",
    "NCOL",
    "NROW",
    "NaN",
    "Named",
    "NeweyWest",
    "Pair",
    "RError",
    "RWarning",
    "Reduce",
    "Surv",
    "Sys_Date",
    "TukeyHSD",
    "abbreviate",
    "abline",
    "acf",
    "acos",
    "acosh",
    "add1",
    "addNA",
    "addmargins",
    "addterm",
    "adjustcolor",
    "aes",
    "aggregate",
    "alias",
    "allEffects",
    "all_equal",
    "all_vars",
    "and_then",
    "anova",
    "anti_join",
    "anyDuplicated",
    "anyNA",
    "aov",
    "aperm",
    "append",
    "apply",
    "approx",
    "arrange",
    "array",
    "arrows",
    "as_Date",
    "as_character",
    "as_data_frame",
    "as_double",
    "as_factor",
    "as_formula",
    "as_integer",
    "as_list",
    "as_logical",
    "as_matrix",
    "as_numeric",
    "as_ordered",
    "as_r",
    "as_table",
    "as_tibble",
    "as_ts",
    "as_vector",
    "as_written",
    "asin",
    "asinh",
    "at",
    "atan",
    "atan2",
    "atanh",
    "attach",
    "attached",
    "attached_or",
    "attr",
    "attributes",
    "augment",
    "autoplot",
    "avPlots",
    "ave",
    "axis",
    "backsolve",
    "barplot",
    "bartlett_test",
    "basehaz",
    "basename",
    "beta",
    "between",
    "bgtest",
    "bind_cols",
    "bind_rows",
    "binom_test",
    "binomial",
    "box",
    "boxcox",
    "boxplot",
    "boxplot_stats",
    "bptest",
    "bquote",
    "bs",
    "bw_nrd",
    "bw_nrd0",
    "c",
    "case_when",
    "cat",
    "cbind",
    "ceiling",
    "character",
    "chisq_test",
    "chol",
    "chol2inv",
    "choose",
    "class_",
    "cluster",
    "coalesce",
    "coef",
    "coefci",
    "coefficients",
    "coeftest",
    "col",
    "col2rgb",
    "colMeans",
    "colSums",
    "colnames",
    "colorRampPalette",
    "colors",
    "column_to_rownames",
    "combn",
    "compare",
    "complete_cases",
    "concordance",
    "conditionMessage",
    "confint",
    "confint_default",
    "contr_SAS",
    "contr_helmert",
    "contr_poly",
    "contr_sum",
    "contr_treatment",
    "contrasts",
    "cooks_distance",
    "cor",
    "cor_test",
    "cos",
    "cosh",
    "count",
    "cov",
    "cov2cor",
    "covratio",
    "cox_zph",
    "coxph",
    "coxph_control",
    "crPlots",
    "crossprod",
    "cummax",
    "cummin",
    "cumprod",
    "cumsum",
    "current_axes",
    "curve",
    "cut",
    "cycle",
    "dQuote",
    "data",
    "data_frame",
    "data_matrix",
    "dbeta",
    "dbinom",
    "dcauchy",
    "dchisq",
    "delete_response",
    "dense_rank",
    "density",
    "deparse",
    "desc",
    "det",
    "detach",
    "determinant",
    "dev_cur",
    "dev_list",
    "dev_new",
    "dev_off",
    "dev_set",
    "deviance",
    "dexp",
    "df",
    "df_residual",
    "dfbeta",
    "dfbetas",
    "dffits",
    "dgamma",
    "dgeom",
    "dhyper",
    "diag",
    "diff",
    "difftime",
    "digamma",
    "dim",
    "dimnames",
    "dir_create",
    "dir_exists",
    "distinct",
    "dlnorm",
    "dlogis",
    "dnbinom",
    "dnorm",
    "do_call",
    "dollar",
    "double",
    "dpois",
    "drop",
    "drop1",
    "drop_na",
    "droplevels",
    "dropterm",
    "dt",
    "dunif",
    "duplicated",
    "durbinWatsonTest",
    "dweibull",
    "dwtest",
    "each",
    "ecdf",
    "effect",
    "eigen",
    "end",
    "endsWith",
    "excel_sheets",
    "exists",
    "exp",
    "expand_grid",
    "expm1",
    "expression",
    "extractAIC",
    "factor",
    "factorial",
    "family",
    "file_exists",
    "file_path",
    "findInterval",
    "first",
    "fisher_test",
    "fitted",
    "fitted_values",
    "fivenum",
    "floor",
    "for_plotnine",
    "formatC",
    "format_pval",
    "formula",
    "forwardsolve",
    "frequency",
    "ftable",
    "full_join",
    "gamma",
    "gaussian",
    "get",
    "getCall",
    "getElement",
    "getOption",
    "getS3method",
    "getwd",
    "ggplot",
    "ggsave",
    "gl",
    "glance",
    "glimpse",
    "glm",
    "glm_control",
    "glm_nb",
    "gqtest",
    "graphics_off",
    "gray",
    "gray_colors",
    "grep",
    "grepl",
    "grey",
    "grid",
    "group_by",
    "group_vars",
    "gsub",
    "hatvalues",
    "head",
    "heat_colors",
    "hist",
    "identical",
    "identity",
    "if_else",
    "ifelse",
    "influence",
    "influence_measures",
    "inherits",
    "inner_join",
    "integer",
    "integrate",
    "interaction",
    "interaction_plot",
    "intersect",
    "inverse_gaussian",
    "inverse_rle",
    "invisible",
    "isFALSE",
    "isSymmetric",
    "isTRUE",
    "is_Surv",
    "is_array",
    "is_atomic",
    "is_character",
    "is_data_frame",
    "is_double",
    "is_element",
    "is_factor",
    "is_finite",
    "is_function",
    "is_infinite",
    "is_integer",
    "is_list",
    "is_logical",
    "is_matrix",
    "is_na",
    "is_nan",
    "is_null",
    "is_numeric",
    "is_ordered",
    "is_table",
    "is_tibble",
    "is_unsorted",
    "is_vector",
    "jitter",
    "join_by",
    "jpeg",
    "kable",
    "kronecker",
    "kruskal_test",
    "ks_test",
    "labels",
    "lag",
    "lapply",
    "last",
    "layout",
    "lbeta",
    "lchoose",
    "lead",
    "left_join",
    "legend",
    "length",
    "lengths",
    "letters",
    "levels",
    "leveneTest",
    "lfactorial",
    "lgamma",
    "linearHypothesis",
    "lines",
    "lm",
    "lm_fit",
    "lm_influence",
    "lm_ridge",
    "lm_wfit",
    "load",
    "loess",
    "log",
    "log10",
    "log1p",
    "log2",
    "logLik",
    "logical",
    "lower_tri",
    "lowess",
    "lrtest",
    "ls",
    "mad",
    "make_names",
    "mapply",
    "marginSums",
    "margin_table",
    "match",
    "match_arg",
    "matlines",
    "matplot",
    "matpoints",
    "matrix",
    "mcnemar_test",
    "mean",
    "median",
    "merge",
    "message",
    "min_rank",
    "mode",
    "model_frame",
    "model_matrix",
    "model_offset",
    "model_response",
    "model_tables",
    "model_weights",
    "month_abb",
    "month_name",
    "months",
    "mosaicplot",
    "mtext",
    "mutate",
    "mvrnorm",
    "n",
    "n_distinct",
    "na_exclude",
    "na_fail",
    "na_if",
    "na_omit",
    "na_pass",
    "names",
    "nchar",
    "ncol",
    "ncvTest",
    "negative_binomial",
    "nlevels",
    "nobs",
    "noquote",
    "norm",
    "nrow",
    "ns",
    "numeric",
    "nzchar",
    "offset",
    "oneway_test",
    "optimize",
    "options",
    "or_else",
    "order",
    "ordered",
    "outer",
    "outlierTest",
    "p_adjust",
    "p_adjust_methods",
    "pacf",
    "pairs",
    "pairwise_t_test",
    "palette",
    "panel_smooth",
    "par",
    "paste",
    "paste0",
    "pbeta",
    "pbinom",
    "pcauchy",
    "pchisq",
    "pdf",
    "pexp",
    "pf",
    "pgamma",
    "pgeom",
    "phyper",
    "pi",
    "pipe",
    "pivot_longer",
    "pivot_wider",
    "plnorm",
    "plogis",
    "plot",
    "plot_new",
    "plot_window",
    "pmax",
    "pmin",
    "pnbinom",
    "png",
    "pnorm",
    "points",
    "poisson",
    "poly",
    "polygon",
    "powerTransform",
    "ppoints",
    "ppois",
    "predict",
    "pretty",
    "prettyNum",
    "printCoefmat",
    "prod",
    "prop_table",
    "prop_test",
    "proportions",
    "pt",
    "ptukey",
    "pull",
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
    "qqPlot",
    "qqline",
    "qqnorm",
    "qqplot",
    "qr",
    "qr_Q",
    "qr_R",
    "qr_coef",
    "qr_fitted",
    "qr_resid",
    "qr_solve",
    "qt",
    "qtukey",
    "quantile",
    "quasibinomial",
    "quasipoisson",
    "qunif",
    "qweibull",
    "rainbow",
    "rank",
    "rbeta",
    "rbind",
    "rbinom",
    "rcauchy",
    "rchisq",
    "readRDS",
    "read_csv",
    "read_csv2",
    "read_delim",
    "read_excel",
    "read_table",
    "readr",
    "rect",
    "reformulate",
    "regsubsets",
    "relevel",
    "relocate",
    "rename",
    "reorder",
    "rep",
    "rep_len",
    "replace",
    "replace_na",
    "replicate",
    "resettest",
    "resid",
    "residuals",
    "rev",
    "rexp",
    "rf",
    "rgamma",
    "rgb",
    "rgeom",
    "rhyper",
    "right_join",
    "rle",
    "rlnorm",
    "rlogis",
    "rm",
    "rnbinom",
    "rnorm",
    "row",
    "rowMeans",
    "rowSums",
    "row_names",
    "row_number",
    "rownames",
    "rownames_to_column",
    "rpois",
    "rstandard",
    "rstudent",
    "rt",
    "rug",
    "runif",
    "rweibull",
    "sQuote",
    "sample",
    "sample_int",
    "sandwich",
    "sapply",
    "scale",
    "scatterplotMatrix",
    "sd",
    "segments",
    "select",
    "semi_join",
    "seq",
    "seq_along",
    "seq_len",
    "setNames",
    "set_attr",
    "set_colnames",
    "set_contrasts",
    "set_diag",
    "set_dim",
    "set_dimnames",
    "set_element",
    "set_levels",
    "set_rownames",
    "set_seed",
    "setdiff",
    "setequal",
    "setwd",
    "shapiro_test",
    "show",
    "show_if_visible",
    "sigma",
    "sign",
    "signif",
    "simulate",
    "sin",
    "sinh",
    "slice_head",
    "slice_max",
    "slice_min",
    "slice_tail",
    "solve",
    "sort",
    "split",
    "sprintf",
    "sqrt",
    "stack",
    "start",
    "startsWith",
    "stdres",
    "step",
    "stepAIC",
    "stop",
    "stopifnot",
    "strata",
    "strrep",
    "strsplit",
    "studres",
    "sub",
    "subset",
    "substr",
    "substring",
    "summarise",
    "summarize",
    "summary",
    "summary_aov",
    "suppressMessages",
    "suppressWarnings",
    "survdiff",
    "survfit",
    "survreg",
    "survreg_control",
    "svd",
    "svg",
    "sweep",
    "switch",
    "switch_name",
    "t",
    "t_test",
    "table",
    "tabulate",
    "tail",
    "tally",
    "tan",
    "tanh",
    "tapply",
    "tcrossprod",
    "terms",
    "text",
    "tibble",
    "tidy",
    "title",
    "toString",
    "tolower",
    "toupper",
    "transform",
    "transmute",
    "tribble",
    "trigamma",
    "trimws",
    "trunc",
    "tryCatch",
    "try_",
    "ts",
    "typeof",
    "unclass",
    "ungroup",
    "union",
    "unique",
    "uniroot",
    "unlist",
    "unname",
    "untranslated",
    "update",
    "upper_tri",
    "vapply",
    "var",
    "var_test",
    "variable_names",
    "vcov",
    "vcovCL",
    "vcovHC",
    "vector",
    "vif",
    "visible",
    "waldtest",
    "warning",
    "weekdays",
    "weighted_mean",
    "weights",
    "which",
    "which_max",
    "which_min",
    "wilcox_test",
    "win_graph",
    "window",
    "windows",
    "with_",
    "within",
    "writeLines",
    "write_csv",
    "write_csv2",
    "write_table",
    "x11",
    "xor",
    "xtabs",
    "zapsmall",
]
