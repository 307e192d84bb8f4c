"""R's models, numbers and printed output in Python, without R."""

# Written by scripts/exports.py.
# fmt: off
from rlike.loading import collector_paused as _collector_paused

with _collector_paused():
    from rlike import MASS
    from rlike.base.dates.dates import Sys_Date, as_Date, months, quarters, weekdays
    from rlike.base.dates.differences import difftime
    from rlike.base.dates import times as _base_dates_times
    from rlike.base.drawing import lines, plot, points
    from rlike.base.frames import assignment as _base_frames_assignment
    from rlike.base.frames import boxed as _base_frames_boxed
    from rlike.base.frames import columns as _base_frames_columns
    from rlike.base.frames.construction import as_data_frame, as_data_frame_matrix, data_frame, make_names
    from rlike.base.frames.incomplete import complete_cases, na_exclude, na_fail, na_omit, na_pass
    from rlike.base.frames import indexing as _base_frames_indexing
    from rlike.base.frames.inside import subset, transform, with_, within
    from rlike.base.frames import internals as _base_frames_internals
    from rlike.base.frames.merging import merge
    from rlike.base.frames.reshaping import data_matrix, expand_grid, stack
    from rlike.base.frames import timed as _base_frames_timed
    from rlike.base.functions.apply.by import by, rowsum
    from rlike.base.functions.apply.calling import do_call
    from rlike.base.functions.apply.groups import ave, reorder, split, tapply, unsplit
    from rlike.base.functions.apply.mapping import Filter, Map, Negate, Reduce, Vectorize, identity, lapply, mapply, replicate, sapply, vapply
    from rlike.base.functions.apply.margins import apply
    from rlike.base.functions.combine import c, unlist
    from rlike.base.functions.factors.construction import as_factor, as_ordered, factor, gl, interaction, ordered
    from rlike.base.functions.factors.intervals import cut, findInterval
    from rlike.base.functions.factors.levels import addNA, droplevels, levels, nlevels, relevel, set_levels
    from rlike.base.functions.maths.parallel import pmax, pmin
    from rlike.base.functions.maths.powers import exp, expm1, log, log10, log1p, log2, sqrt
    from rlike.base.functions.maths.reductions import max as max, mean, min as min, prod, range as range, sum as sum
    from rlike.base.functions.maths.rounding import abs as abs, ceiling, floor, round as round, sign, signif, trunc, zapsmall
    from rlike.base.functions.maths.running import cummax, cummin, cumprod, cumsum, diff
    from rlike.base.functions.maths.special import beta, choose, digamma, factorial, gamma, lbeta, lchoose, lfactorial, lgamma, trigamma
    from rlike.base.functions.maths.trigonometry import acos, acosh, asin, asinh, atan, atan2, atanh, cos, cosh, sin, sinh, tan, tanh
    from rlike.base.functions.matrices.binding import cbind, rbind
    from rlike.base.functions.matrices.construction import aperm, array, as_matrix, drop, matrix, set_dim, t
    from rlike.base.functions.matrices import frames as _base_functions_matrices_frames
    from rlike.base.functions.matrices.margins import colMeans, colSums, rowMeans, rowSums, scale, sweep
    from rlike.base.functions.matrices.patterns import col, diag, lower_tri, row, set_diag, upper_tri
    from rlike.base.functions.matrices.products import crossprod, kronecker, outer, tcrossprod
    from rlike.base.functions.matrices.qr import qr, qr_Q, qr_R, qr_coef, qr_fitted, qr_resid, qr_solve
    from rlike.base.functions.matrices.spectra import eigen, isSymmetric, norm, svd
    from rlike.base.functions.matrices.systems import backsolve, chol, chol2inv, det, determinant, forwardsolve, solve
    from rlike.base.functions.options import getOption, options
    from rlike.base.functions.scripts.classes import set_class
    from rlike.base.functions.scripts.conditions import conditionMessage, stop, stopifnot, suppressMessages, suppressWarnings, tryCatch, try_, untranslated, warning
    from rlike.base.functions.scripts.control import and_then, delayed_ifelse, each, match_arg, or_else, pipe, switch, switch_name
    from rlike.base.functions.scripts.folders import basename, dir_create, dir_exists, file_exists, file_path, getwd, setwd
    from rlike.base.functions.scripts.loops import get_cell, overwrite, overwrite_cell, overwrite_element
    from rlike.base.functions.scripts.machine import Machine
    from rlike.base.functions.scripts.methods import getS3method
    from rlike.base.functions.scripts.operators import as_float, as_written, at, dollar, known, operate
    from rlike.base.functions.scripts.own_methods import NextMethod, UseMethod, s3_method
    from rlike.base.functions.scripts.promises import force, promise, substitute
    from rlike.base.functions.scripts.session import quit as quit, sink
    from rlike.base.functions.scripts.visibility import invisible, show_if_visible, visible
    from rlike.base.functions.scripts.workspace import assign, attach, attached, attached_or, detach, exists, get, ls, rm
    from rlike.base.functions.series import as_ts, cycle, end, frequency, start, time as time, ts, window
    from rlike.base.functions.shape import NCOL, NROW, colnames, dim, dimnames, length, names, ncol, nrow, row_names, rownames, setNames, set_colnames, set_dimnames, set_rownames, unname
    from rlike.base.functions.types.attributes import attr, attributes, set_attr, structure, unclass
    from rlike.base.functions.types.classes import I, class_, inherits, is_array, is_atomic, is_character, is_data_frame, is_double, is_factor, is_function, is_integer, is_list, is_logical, is_matrix, is_null, is_numeric, is_ordered, is_vector, mode, typeof
    from rlike.base.functions.types.coercion import as_character, as_double, as_integer, as_list, as_logical, as_numeric, as_vector, character, double, integer, list as list, logical, numeric, vector
    from rlike.base.functions.types.equality import all_equal, identical
    from rlike.base.functions.vectors.logic import all as all, any as any, anyNA, ifelse, isFALSE, isTRUE, is_finite, is_infinite, is_na, is_nan, which, which_max, which_min, xor
    from rlike.base.functions.vectors.matching import anyDuplicated, duplicated, intersect, is_element, match, setdiff, setequal, union, unique
    from rlike.base.functions.vectors.ordering import is_unsorted, order, rank, sort
    from rlike.base.functions.vectors.parts import append, getElement, head, modifyList, replace, rev, set_element, set_is_na, set_length, tail
    from rlike.base.functions.vectors.runs import combn, inverse_rle, lengths, rle, tabulate
    from rlike.base.functions.vectors.sequences import LETTERS, colon, letters, month_abb, month_name, pi, rep, rep_len, seq, seq_along, seq_len
    from rlike.base.language import evaluation as _base_language_evaluation
    from rlike.base.printing import arrays as _base_printing_arrays
    from rlike.base.printing import cells as _base_printing_cells
    from rlike.base.printing.console import print as print, show
    from rlike.base.printing import frames as _base_printing_frames
    from rlike.base.printing import lists as _base_printing_lists
    from rlike.base.printing.noquote import noquote
    from rlike.base.printing import series as _base_printing_series
    from rlike.base.printing import vectors as _base_printing_vectors
    from rlike.base.registry import Named, as_r
    from rlike.base.statistics.autocorrelation import acf, pacf
    from rlike.base.statistics.components import mahalanobis, prcomp
    from rlike.base.statistics.correlation import cor, cov, cov2cor, sd, var
    from rlike.base.statistics.curves import approx, ecdf, lowess
    from rlike.base.statistics.density import bw_nrd, bw_nrd0, density
    from rlike.base.statistics.flat_tables import ftable
    from rlike.base.statistics.margins import addmargins, marginSums, margin_table, prop_table, proportions
    from rlike.base.statistics.order import IQR, fivenum, mad, median, quantile
    from rlike.base.statistics.solvers import integrate, optimise, optimize, uniroot
    from rlike.base.statistics.tables import as_table, is_table, table
    from rlike.base.statistics.weighted import weighted_mean
    from rlike.base.summaries import frames as _base_summaries_frames
    from rlike.base.summaries.generic import summary
    from rlike.base.summaries.str import str as str
    from rlike.base.summaries import tables as _base_summaries_tables
    from rlike.base.summaries import vectors as _base_summaries_vectors
    from rlike.base.text.abbreviate import abbreviate
    from rlike.base.text.format import format as format, format_pval, prettyNum
    from rlike.base.text.formatc import formatC
    from rlike.base.text.output import cat, message, writeLines
    from rlike.base.text.paste import dQuote, paste, paste0, sQuote, toString
    from rlike.base.text.patterns import grep, grepl, gsub, strsplit, sub
    from rlike.base.text.sprintf import sprintf
    from rlike.base.text.strings import chartr, endsWith, make_unique, nchar, nzchar, set_substr, startsWith, strrep, substr, substring, tolower, toupper, trimws
    from rlike.base.values import assignment as _base_values_assignment
    from rlike.base.values import extraction as _base_values_extraction
    from rlike.base.values import from_arrays as _base_values_from_arrays
    from rlike.base.values import from_python as _base_values_from_python
    from rlike.base.values import in_place as _base_values_in_place
    from rlike.base.values import operators as _base_values_operators
    from rlike.base.values.scalars import Inf, Integer, NA, NA_character_, NA_integer_, NA_real_, NaN
    from rlike.datasets.loading import data
    from rlike.errors import RError, RWarning
    from rlike.files.connections import textConnection, url
    from rlike.files.lines import readLines, scan
    from rlike.files.serialized import load, readRDS
    from rlike.files.serializing import save, saveRDS
    from rlike.files.tables import read_csv, read_csv2, read_delim, read_table
    from rlike.files.writing import write_csv, write_csv2, write_table
    from rlike.formulas.contrasts import contr_SAS, contr_helmert, contr_poly, contr_sum, contr_treatment, contrasts, set_contrasts
    from rlike.formulas import formula as _formulas_formula
    from rlike.formulas.functions import all_vars, as_formula, delete_response, formula, model_frame, model_matrix, model_offset, model_response, model_weights, offset, reformulate, terms, update
    from rlike.formulas import model_frame as _formulas_model_frame
    from rlike.formulas.parts import deparse
    from rlike.formulas.polynomials import poly
    from rlike.formulas.splines import bs, ns
    from rlike.formulas import terms as _formulas_terms
    from rlike.models import anova_table as _models_anova_table
    from rlike.models.coefficient_table import printCoefmat
    from rlike.models.diagnostics.alias import alias
    from rlike.models.diagnostics.autocorrelation import durbinWatsonTest
    from rlike.models.diagnostics.box_cox import bcPower, boxcox
    from rlike.models.diagnostics.collinearity import vif
    from rlike.models.diagnostics.durbin_watson import dwtest
    from rlike.models.diagnostics.influence import cooks_distance, covratio, dfbeta, dfbetas, dffits, hat, hatvalues, influence, lm_influence, rstandard, rstudent, stdres, studres, weighted_residuals
    from rlike.models.diagnostics.levene import leveneTest
    from rlike.models.diagnostics.measures import influence_measures
    from rlike.models.diagnostics.power import powerTransform
    from rlike.models.diagnostics.residual_tests import ncvTest, outlierTest
    from rlike.models.diagnostics.specification import bgtest, bptest, gqtest, resettest
    from rlike.models.effects.effect import Effect, allEffects, effect
    from rlike.models.effects import tables as _models_effects_tables
    from rlike.models.experiments.aov import aov, summary_aov
    from rlike.models.experiments.dummy_coefficients import dummy_coef
    from rlike.models.experiments.means import model_tables
    from rlike.models.experiments.tukey import TukeyHSD
    from rlike.models.generics import anova, coef, coefficients, confint, confint_default, deviance, df_residual, fitted, fitted_values, nobs, predict, resid, residuals, sigma, vcov, weights
    from rlike.models.glm import anova as _models_glm_anova
    from rlike.models.glm.families import Gamma, binomial, family, gaussian, inverse_gaussian, negative_binomial, poisson, quasibinomial, quasipoisson
    from rlike.models.glm.fit import glm
    from rlike.models.glm.links import cauchit, cloglog, inverse, logit, probit
    from rlike.models.glm import methods as _models_glm_methods
    from rlike.models.glm.negative_binomial import glm_nb
    from rlike.models.glm import profile as _models_glm_profile
    from rlike.models.glm.setup import glm_control
    from rlike.models.glm import summary as _models_glm_summary
    from rlike.models.inference.coefficients import coefci, coeftest
    from rlike.models.inference.hypotheses import linearHypothesis, matchCoefs
    from rlike.models.inference.nested import lrtest, waldtest
    from rlike.models.inference.sandwich import NeweyWest, hccm, sandwich, vcovCL, vcovHC
    from rlike.models.inference.term_tests import Anova
    from rlike.models.likelihood import AIC, BIC, extractAIC, logLik
    from rlike.models.linear import anova as _models_linear_anova
    from rlike.models.linear.companions import effects, getCall, labels, lm_fit, lm_wfit, lsfit, simulate, variable_names
    from rlike.models.linear.fit import lm
    from rlike.models.linear import methods as _models_linear_methods
    from rlike.models.linear import multivariate as _models_linear_multivariate
    from rlike.models.linear import prediction as _models_linear_prediction
    from rlike.models.linear import printing as _models_linear_printing
    from rlike.models.linear import summary as _models_linear_summary
    from rlike.models.loess import loess, loess_control
    from rlike.models import model as _models_model
    from rlike.models.ridge import lm_ridge
    from rlike.models.selection.best_subsets import regsubsets
    from rlike.models.selection import generalized as _models_selection_generalized
    from rlike.models.selection import linear as _models_selection_linear
    from rlike.models.selection.single_terms import add1, addterm, drop1, dropterm
    from rlike.models.selection.stepwise import step, stepAIC
    from rlike.models.survival.clogit import clogit
    from rlike.models.survival.concordance import concordance
    from rlike.models.survival.cox_curves import basehaz
    from rlike.models.survival.cox_fit import coxph, coxph_control
    from rlike.models.survival import cox_methods as _models_survival_cox_methods
    from rlike.models.survival import cox_prediction as _models_survival_cox_prediction
    from rlike.models.survival import cox_printing as _models_survival_cox_printing
    from rlike.models.survival import cox_residuals as _models_survival_cox_residuals
    from rlike.models.survival import cox_summary as _models_survival_cox_summary
    from rlike.models.survival.cox_zph import cox_zph
    from rlike.models.survival import curve_printing as _models_survival_curve_printing
    from rlike.models.survival import curve_statistics as _models_survival_curve_statistics
    from rlike.models.survival import curve_summary as _models_survival_curve_summary
    from rlike.models.survival.curves import survfit
    from rlike.models.survival import kaplan_meier as _models_survival_kaplan_meier
    from rlike.models.survival.splitting import survSplit
    from rlike.models.survival.strata import cluster, strata
    from rlike.models.survival.surv import Surv, is_Surv
    from rlike.models.survival.survdiff import survdiff
    from rlike.models.survival.survreg_fit import survreg, survreg_control
    from rlike.models.survival import survreg_methods as _models_survival_survreg_methods
    from rlike.models.survival import survreg_summary as _models_survival_survreg_summary
    from rlike.models.survival.time_transform import tt
    from rlike.plots.basic.devices import current_axes, dev_copy, dev_cur, dev_list, dev_new, dev_off, dev_set, graphics_off, jpeg, pdf, png, svg, tiff, win_graph, windows, x11
    from rlike.plots.basic.framing import axis, box, mtext, title
    from rlike.plots.basic.legend import legend
    from rlike.plots.basic.numbers import jitter, ppoints, pretty
    from rlike.plots.basic.palettes import adjustcolor, col2rgb, colorRampPalette, colors, gray, gray_colors, grey, heat_colors, hsv, palette, rainbow, rgb, terrain_colors, topo_colors
    from rlike.plots.basic.parameters import frame, layout, par, plot_new, plot_window
    from rlike.plots.basic.plotmath import as_expression, bquote, expression
    from rlike.plots.basic.pointing import identify, locator, strwidth
    from rlike.plots.basic.shapes import abline, arrows, grid, polygon, rect, rug, segments, text
    from rlike.plots.car.matrix import scatterplotMatrix
    from rlike.plots.car.partial import avPlot, avPlots, crPlot, crPlots
    from rlike.plots.car.quantiles import qqPlot
    from rlike.plots.car.residuals import influencePlot, residualPlots, spreadLevelPlot
    from rlike.plots.car.scatter import scatterplot
    from rlike.plots.charts.barplot import barplot
    from rlike.plots.charts.boxplot import boxplot, boxplot_stats
    from rlike.plots.charts.curves import curve
    from rlike.plots.charts.histogram import hist
    from rlike.plots.charts.pairs import pairs
    from rlike.plots.charts.quantiles import qqline, qqnorm, qqplot
    from rlike.plots.charts import scatter as _plots_charts_scatter
    from rlike.plots.charts.series import plot_ts, ts_plot
    from rlike.plots.charts.shares import dotchart, pie
    from rlike.plots.charts.smooths import loess_smooth, scatter_smooth
    from rlike.plots.charts.strips import stripchart
    from rlike.plots.charts.surface import persp, trans3d
    from rlike.plots.charts.tables import mosaicplot
    from rlike.plots.charts.traces import interaction_plot, matlines, matplot, matpoints
    from rlike.plots.charts import variables as _plots_charts_variables
    from rlike.plots.engine import devices as _plots_engine_devices
    from rlike.plots.engine import pictures as _plots_engine_pictures
    from rlike.plots.engine import session as _plots_engine_session
    from rlike.plots.ggplot.extras import alpha, expansion, grid_arrange
    from rlike.plots.ggplot.plot import aes, for_plotnine, ggplot, ggsave
    from rlike.plots.ggplot.smoothers import smoother
    from rlike.plots.models.autoplot import autoplot
    from rlike.plots.models import comparisons as _plots_models_comparisons
    from rlike.plots.models import effects as _plots_models_effects
    from rlike.plots.models import estimates as _plots_models_estimates
    from rlike.plots.models.linear import panel_smooth
    from rlike.plots.models import model_choice as _plots_models_model_choice
    from rlike.plots.models import survival as _plots_models_survival
    from rlike.plots.models.terms import termplot
    from rlike import readr
    from rlike.reports.augment import augment
    from rlike.reports.glance import glance
    from rlike.reports.kable import kable
    from rlike.reports import survival as _reports_survival
    from rlike.reports.tidy import tidy
    from rlike.reports import tidy_anova as _reports_tidy_anova
    from rlike.reports import tidy_tests as _reports_tidy_tests
    from rlike.stats.aggregation import aggregate
    from rlike.stats.classical.contingency import chisq_test, mcnemar_test
    from rlike.stats.classical.correlation import Box_test, cor_test
    from rlike.stats.classical.fisher import fisher_test
    from rlike.stats.classical.fit import ks_test, shapiro_test
    from rlike.stats.classical.means import oneway_test, t_test
    from rlike.stats.classical.multiple import p_adjust, p_adjust_methods, pairwise_t_test, pairwise_wilcox_test
    from rlike.stats.classical.power import power_prop_test, power_t_test
    from rlike.stats.classical.proportions import binom_test, prop_test
    from rlike.stats.classical.rank_tests import friedman_test, kruskal_test, wilcox_test
    from rlike.stats.classical.samples import Pair
    from rlike.stats.classical.variances import bartlett_test, fligner_test, var_test
    from rlike.stats.distributions.continuous import dbeta, dcauchy, dexp, dgamma, dlnorm, dlogis, dnorm, dunif, dweibull, pbeta, pcauchy, pexp, pgamma, plnorm, plogis, pnorm, punif, pweibull, qbeta, qcauchy, qexp, qgamma, qlnorm, qlogis, qnorm, qunif, qweibull
    from rlike.stats.distributions.discrete import dbinom, dgeom, dhyper, dnbinom, dpois, pbinom, pgeom, phyper, pnbinom, ppois, qbinom, qgeom, qhyper, qnbinom, qpois
    from rlike.stats.distributions.sampling import dchisq, df, dt, pchisq, pf, pt, ptukey, qchisq, qf, qt, qtukey
    from rlike.stats import htest as _stats_htest
    from rlike.stats.random.continuous import rbeta, rcauchy, rchisq, rexp, rf, rgamma, rlnorm, rlogis, rnorm, rt, runif, rweibull
    from rlike.stats.random.discrete import rbinom, rgeom, rhyper, rnbinom, rpois
    from rlike.stats.random.multivariate import mvrnorm
    from rlike.stats.random.sample import RNGkind, RNGversion, sample, sample_int, set_seed
    from rlike.stats.xtabs import xtabs
    from rlike.tidyverse.across import pick
    from rlike.tidyverse.binding import add_column, add_row, bind_cols, bind_rows
    from rlike.tidyverse.columns import mutate, pull, relocate, rename, rename_with, select, transmute
    from rlike.tidyverse import combining as _tidyverse_combining
    from rlike.tidyverse.excel import excel_sheets, read_excel
    from rlike.tidyverse.gathering import gather, spread
    from rlike.tidyverse.joins import anti_join, full_join, inner_join, join_by, left_join, right_join, semi_join
    from rlike.tidyverse.missing import drop_na, fill, replace_na
    from rlike.tidyverse.pillar.glimpse import glimpse
    from rlike.tidyverse.pillar import table as _tidyverse_pillar_table
    from rlike.tidyverse.pivots import pivot_longer, pivot_wider
    from rlike.tidyverse.quoting import quo
    from rlike.tidyverse.ranks import dense_rank, desc, min_rank, ntile, percent_rank, row_number
    from rlike.tidyverse.recoding import recode
    from rlike.tidyverse.rows import arrange, distinct, filter as filter
    from rlike.tidyverse.scoped import mutate_all, mutate_at, mutate_if, select_if, summarise_all, summarise_at, summarise_if
    from rlike.tidyverse import selection as _tidyverse_selection
    from rlike.tidyverse.separating import separate, unite
    from rlike.tidyverse.slices import sample_frac, sample_n, slice as slice, slice_head, slice_max, slice_min, slice_sample, slice_tail, top_n
    from rlike.tidyverse import specification as _tidyverse_specification
    from rlike.tidyverse.summaries import add_count, count, group_by, group_vars, n_groups, summarise, summarize, tally, ungroup
    from rlike.tidyverse.tibbles import as_tibble, column_to_rownames, enframe, is_tibble, rowid_to_column, rownames_to_column, tibble, tribble
    from rlike.tidyverse.vectors import between, case_when, coalesce, first, if_else, lag, last, lead, n, n_distinct, na_if, near, nth

__all__ = [
    "AIC", "Anova", "BIC", "Box_test", "Effect", "Filter", "Gamma", "I", "IQR", "Inf", "Integer",
    "LETTERS", "MASS", "Machine", "Map", "NA", "NA_character_", "NA_integer_", "NA_real_", "NCOL",
    "NROW", "NaN", "Named", "Negate", "NeweyWest", "NextMethod", "Pair", "RError", "RNGkind",
    "RNGversion", "RWarning", "Reduce", "Surv", "Sys_Date", "TukeyHSD", "UseMethod", "Vectorize",
    "abbreviate", "abline", "acf", "acos", "acosh", "add1", "addNA", "add_column", "add_count",
    "add_row", "addmargins", "addterm", "adjustcolor", "aes", "aggregate", "alias", "allEffects",
    "all_equal", "all_vars", "alpha", "and_then", "anova", "anti_join", "anyDuplicated", "anyNA",
    "aov", "aperm", "append", "apply", "approx", "arrange", "array", "arrows", "as_Date",
    "as_character", "as_data_frame", "as_data_frame_matrix", "as_double", "as_expression",
    "as_factor", "as_float", "as_formula", "as_integer", "as_list", "as_logical", "as_matrix",
    "as_numeric", "as_ordered", "as_r", "as_table", "as_tibble", "as_ts", "as_vector", "as_written",
    "asin", "asinh", "assign", "at", "atan", "atan2", "atanh", "attach", "attached", "attached_or",
    "attr", "attributes", "augment", "autoplot", "avPlot", "avPlots", "ave", "axis", "backsolve",
    "barplot", "bartlett_test", "basehaz", "basename", "bcPower", "beta", "between", "bgtest",
    "bind_cols", "bind_rows", "binom_test", "binomial", "box", "boxcox", "boxplot", "boxplot_stats",
    "bptest", "bquote", "bs", "bw_nrd", "bw_nrd0", "by", "c", "case_when", "cat", "cauchit",
    "cbind", "ceiling", "character", "chartr", "chisq_test", "chol", "chol2inv", "choose", "class_",
    "clogit", "cloglog", "cluster", "coalesce", "coef", "coefci", "coefficients", "coeftest", "col",
    "col2rgb", "colMeans", "colSums", "colnames", "colon", "colorRampPalette", "colors",
    "column_to_rownames", "combn", "complete_cases", "concordance", "conditionMessage", "confint",
    "confint_default", "contr_SAS", "contr_helmert", "contr_poly", "contr_sum", "contr_treatment",
    "contrasts", "cooks_distance", "cor", "cor_test", "cos", "cosh", "count", "cov", "cov2cor",
    "covratio", "cox_zph", "coxph", "coxph_control", "crPlot", "crPlots", "crossprod", "cummax",
    "cummin", "cumprod", "cumsum", "current_axes", "curve", "cut", "cycle", "dQuote", "data",
    "data_frame", "data_matrix", "dbeta", "dbinom", "dcauchy", "dchisq", "delayed_ifelse",
    "delete_response", "dense_rank", "density", "deparse", "desc", "det", "detach", "determinant",
    "dev_copy", "dev_cur", "dev_list", "dev_new", "dev_off", "dev_set", "deviance", "dexp", "df",
    "df_residual", "dfbeta", "dfbetas", "dffits", "dgamma", "dgeom", "dhyper", "diag", "diff",
    "difftime", "digamma", "dim", "dimnames", "dir_create", "dir_exists", "distinct", "dlnorm",
    "dlogis", "dnbinom", "dnorm", "do_call", "dollar", "dotchart", "double", "dpois", "drop",
    "drop1", "drop_na", "droplevels", "dropterm", "dt", "dummy_coef", "dunif", "duplicated",
    "durbinWatsonTest", "dweibull", "dwtest", "each", "ecdf", "effect", "effects", "eigen", "end",
    "endsWith", "enframe", "excel_sheets", "exists", "exp", "expand_grid", "expansion", "expm1",
    "expression", "extractAIC", "factor", "factorial", "family", "file_exists", "file_path", "fill",
    "findInterval", "first", "fisher_test", "fitted", "fitted_values", "fivenum", "fligner_test",
    "floor", "for_plotnine", "force", "formatC", "format_pval", "formula", "forwardsolve", "frame",
    "frequency", "friedman_test", "ftable", "full_join", "gamma", "gather", "gaussian", "get",
    "getCall", "getElement", "getOption", "getS3method", "get_cell", "getwd", "ggplot", "ggsave",
    "gl", "glance", "glimpse", "glm", "glm_control", "glm_nb", "gqtest", "graphics_off", "gray",
    "gray_colors", "grep", "grepl", "grey", "grid", "grid_arrange", "group_by", "group_vars",
    "gsub", "hat", "hatvalues", "hccm", "head", "heat_colors", "hist", "hsv", "identical",
    "identify", "identity", "if_else", "ifelse", "influence", "influencePlot", "influence_measures",
    "inherits", "inner_join", "integer", "integrate", "interaction", "interaction_plot",
    "intersect", "inverse", "inverse_gaussian", "inverse_rle", "invisible", "isFALSE",
    "isSymmetric", "isTRUE", "is_Surv", "is_array", "is_atomic", "is_character", "is_data_frame",
    "is_double", "is_element", "is_factor", "is_finite", "is_function", "is_infinite", "is_integer",
    "is_list", "is_logical", "is_matrix", "is_na", "is_nan", "is_null", "is_numeric", "is_ordered",
    "is_table", "is_tibble", "is_unsorted", "is_vector", "jitter", "join_by", "jpeg", "kable",
    "known", "kronecker", "kruskal_test", "ks_test", "labels", "lag", "lapply", "last", "layout",
    "lbeta", "lchoose", "lead", "left_join", "legend", "length", "lengths", "letters", "levels",
    "leveneTest", "lfactorial", "lgamma", "linearHypothesis", "lines", "lm", "lm_fit",
    "lm_influence", "lm_ridge", "lm_wfit", "load", "locator", "loess", "loess_control",
    "loess_smooth", "log", "log10", "log1p", "log2", "logLik", "logical", "logit", "lower_tri",
    "lowess", "lrtest", "ls", "lsfit", "mad", "mahalanobis", "make_names", "make_unique", "mapply",
    "marginSums", "margin_table", "match", "matchCoefs", "match_arg", "matlines", "matplot",
    "matpoints", "matrix", "mcnemar_test", "mean", "median", "merge", "message", "min_rank", "mode",
    "model_frame", "model_matrix", "model_offset", "model_response", "model_tables",
    "model_weights", "modifyList", "month_abb", "month_name", "months", "mosaicplot", "mtext",
    "mutate", "mutate_all", "mutate_at", "mutate_if", "mvrnorm", "n", "n_distinct", "n_groups",
    "na_exclude", "na_fail", "na_if", "na_omit", "na_pass", "names", "nchar", "ncol", "ncvTest",
    "near", "negative_binomial", "nlevels", "nobs", "noquote", "norm", "nrow", "ns", "nth", "ntile",
    "numeric", "nzchar", "offset", "oneway_test", "operate", "optimise", "optimize", "options",
    "or_else", "order", "ordered", "outer", "outlierTest", "overwrite", "overwrite_cell",
    "overwrite_element", "p_adjust", "p_adjust_methods", "pacf", "pairs", "pairwise_t_test",
    "pairwise_wilcox_test", "palette", "panel_smooth", "par", "paste", "paste0", "pbeta", "pbinom",
    "pcauchy", "pchisq", "pdf", "percent_rank", "persp", "pexp", "pf", "pgamma", "pgeom", "phyper",
    "pi", "pick", "pie", "pipe", "pivot_longer", "pivot_wider", "plnorm", "plogis", "plot",
    "plot_new", "plot_ts", "plot_window", "pmax", "pmin", "pnbinom", "png", "pnorm", "points",
    "poisson", "poly", "polygon", "powerTransform", "power_prop_test", "power_t_test", "ppoints",
    "ppois", "prcomp", "predict", "pretty", "prettyNum", "printCoefmat", "probit", "prod",
    "promise", "prop_table", "prop_test", "proportions", "pt", "ptukey", "pull", "punif",
    "pweibull", "qbeta", "qbinom", "qcauchy", "qchisq", "qexp", "qf", "qgamma", "qgeom", "qhyper",
    "qlnorm", "qlogis", "qnbinom", "qnorm", "qpois", "qqPlot", "qqline", "qqnorm", "qqplot", "qr",
    "qr_Q", "qr_R", "qr_coef", "qr_fitted", "qr_resid", "qr_solve", "qt", "qtukey", "quantile",
    "quarters", "quasibinomial", "quasipoisson", "qunif", "quo", "qweibull", "rainbow", "rank",
    "rbeta", "rbind", "rbinom", "rcauchy", "rchisq", "readLines", "readRDS", "read_csv",
    "read_csv2", "read_delim", "read_excel", "read_table", "readr", "recode", "rect", "reformulate",
    "regsubsets", "relevel", "relocate", "rename", "rename_with", "reorder", "rep", "rep_len",
    "replace", "replace_na", "replicate", "resettest", "resid", "residualPlots", "residuals", "rev",
    "rexp", "rf", "rgamma", "rgb", "rgeom", "rhyper", "right_join", "rle", "rlnorm", "rlogis", "rm",
    "rnbinom", "rnorm", "row", "rowMeans", "rowSums", "row_names", "row_number", "rowid_to_column",
    "rownames", "rownames_to_column", "rowsum", "rpois", "rstandard", "rstudent", "rt", "rug",
    "runif", "rweibull", "s3_method", "sQuote", "sample", "sample_frac", "sample_int", "sample_n",
    "sandwich", "sapply", "save", "saveRDS", "scale", "scan", "scatter_smooth", "scatterplot",
    "scatterplotMatrix", "sd", "segments", "select", "select_if", "semi_join", "separate", "seq",
    "seq_along", "seq_len", "setNames", "set_attr", "set_class", "set_colnames", "set_contrasts",
    "set_diag", "set_dim", "set_dimnames", "set_element", "set_is_na", "set_length", "set_levels",
    "set_rownames", "set_seed", "set_substr", "setdiff", "setequal", "setwd", "shapiro_test",
    "show", "show_if_visible", "sigma", "sign", "signif", "simulate", "sin", "sinh", "sink",
    "slice_head", "slice_max", "slice_min", "slice_sample", "slice_tail", "smoother", "solve",
    "sort", "split", "spread", "spreadLevelPlot", "sprintf", "sqrt", "stack", "start", "startsWith",
    "stdres", "step", "stepAIC", "stop", "stopifnot", "strata", "stripchart", "strrep", "strsplit",
    "structure", "strwidth", "studres", "sub", "subset", "substitute", "substr", "substring",
    "summarise", "summarise_all", "summarise_at", "summarise_if", "summarize", "summary",
    "summary_aov", "suppressMessages", "suppressWarnings", "survSplit", "survdiff", "survfit",
    "survreg", "survreg_control", "svd", "svg", "sweep", "switch", "switch_name", "t", "t_test",
    "table", "tabulate", "tail", "tally", "tan", "tanh", "tapply", "tcrossprod", "termplot",
    "terms", "terrain_colors", "text", "textConnection", "tibble", "tidy", "tiff", "title",
    "toString", "tolower", "top_n", "topo_colors", "toupper", "trans3d", "transform", "transmute",
    "tribble", "trigamma", "trimws", "trunc", "tryCatch", "try_", "ts", "ts_plot", "tt", "typeof",
    "unclass", "ungroup", "union", "unique", "uniroot", "unite", "unlist", "unname", "unsplit",
    "untranslated", "update", "upper_tri", "url", "vapply", "var", "var_test", "variable_names",
    "vcov", "vcovCL", "vcovHC", "vector", "vif", "visible", "waldtest", "warning", "weekdays",
    "weighted_mean", "weighted_residuals", "weights", "which", "which_max", "which_min",
    "wilcox_test", "win_graph", "window", "windows", "with_", "within", "writeLines", "write_csv",
    "write_csv2", "write_table", "x11", "xor", "xtabs", "zapsmall",
]
