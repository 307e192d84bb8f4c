"""Making factors and changing their levels."""
