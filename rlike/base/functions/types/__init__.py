"""Classes, attributes, coercion and comparison of whole objects."""
