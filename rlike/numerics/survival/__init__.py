"""Survival analysis on plain arrays. In a matrix of covariates, each row is one covariate."""
