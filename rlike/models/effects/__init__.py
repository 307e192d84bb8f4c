"""The effects package: fitted values over a grid of some predictors."""
