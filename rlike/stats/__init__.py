"""Distributions, random draws and classical tests."""
