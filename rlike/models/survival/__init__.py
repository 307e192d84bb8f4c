"""R's survival package: Cox models, survival curves, log-rank tests and parametric models."""
