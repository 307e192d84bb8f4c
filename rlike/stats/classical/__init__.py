"""The classical hypothesis tests."""
