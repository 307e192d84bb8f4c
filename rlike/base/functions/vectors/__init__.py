"""Making, cutting, ordering and matching vectors."""
