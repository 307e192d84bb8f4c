"""Results as tables for reports: broom and knitr."""
