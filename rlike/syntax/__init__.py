"""R text to tree and back."""
