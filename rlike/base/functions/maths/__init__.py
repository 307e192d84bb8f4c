"""Elementwise mathematics and reductions."""
