"""Analysis of variance for designed experiments: `aov`, its tables of means and comparisons."""
