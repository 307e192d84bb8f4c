"""Checks on a fitted model's assumptions."""
