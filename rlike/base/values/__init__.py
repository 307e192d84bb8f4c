"""Vectors, factors, arrays and lists: storage, conversion, operators and indexing."""
