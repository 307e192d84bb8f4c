"""ggplot2, through plotnine."""
