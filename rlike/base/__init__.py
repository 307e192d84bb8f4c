"""R's values, their printing and everyday functions, and the evaluation of R text."""
