"""Calling a function on each element, margin or group."""
