"""Reading and writing delimited text, and reading R's own files."""
