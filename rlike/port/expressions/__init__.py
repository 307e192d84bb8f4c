"""R expressions as Python expressions."""
