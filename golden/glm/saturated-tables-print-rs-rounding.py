"""Ported from saturated-tables-print-rs-rounding.R."""

from rlike import as_data_frame, binomial, coef, data, glm, poisson, show, summary

UCBAdmissions = data("UCBAdmissions")
admissions = as_data_frame(UCBAdmissions)
show(glm("Freq ~ Admit * Gender * Dept", poisson, admissions).deviance)
show(summary(glm("cbind(c(189, 104), c(10845, 10933)) ~ factor(1:2)", binomial)))
show(coef(glm("rep(0:1, 20) ~ gl(2, 20)", binomial)))
