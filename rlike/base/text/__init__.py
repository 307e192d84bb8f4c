"""Making, cutting and matching strings."""
