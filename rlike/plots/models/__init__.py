"""Plots of fitted models and of other statistical results."""
