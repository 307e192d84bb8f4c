"""R's high-level plots of data."""
