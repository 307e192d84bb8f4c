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
from rlike.stats import htest as _stats_htest
from rlike.stats.random.continuous import rnorm as rnorm
from rlike.stats.random.continuous import runif as runif
from rlike.stats.random.sample import sample as sample
from rlike.stats.random.sample import sample_int as sample_int
from rlike.stats.random.sample import set_seed as set_seed

__all__ = [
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
    "as_data_frame",
    "as_ts",
    "c",
    "colnames",
    "complete_cases",
    "cycle",
    "data",
    "data_frame",
    "data_matrix",
    "dim",
    "dimnames",
    "end",
    "expand_grid",
    "frequency",
    "getOption",
    "length",
    "lines",
    "make_names",
    "merge",
    "na_exclude",
    "na_fail",
    "na_omit",
    "na_pass",
    "names",
    "ncol",
    "nrow",
    "options",
    "plot",
    "points",
    "rnorm",
    "row_names",
    "rownames",
    "runif",
    "sample",
    "sample_int",
    "setNames",
    "set_colnames",
    "set_dimnames",
    "set_rownames",
    "set_seed",
    "show",
    "stack",
    "start",
    "subset",
    "time",
    "transform",
    "ts",
    "unlist",
    "unname",
    "window",
    "with_",
    "within",
]
