"""Tests and covariances that work on any model, through the generics: lmtest, sandwich, car."""
