"""R's formulas: text to terms, terms to a model frame, a model frame to a design matrix."""
