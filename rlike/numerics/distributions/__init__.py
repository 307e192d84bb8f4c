"""Densities, probabilities and quantiles that keep their digits in the far tails."""
