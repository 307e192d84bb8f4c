"""Making matrices, and their algebra."""
