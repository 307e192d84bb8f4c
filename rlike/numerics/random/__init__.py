"""R's random stream, and the algorithms that turn it into draws."""
