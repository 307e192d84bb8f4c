"""The plots of the car package."""
