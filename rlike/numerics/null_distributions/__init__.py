"""The distributions of test statistics that only their own tests use."""
