"""R statements as lines of Python."""
