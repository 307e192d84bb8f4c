"""Tibbles as the pillar package prints them."""
