"""The data sets that come with R and with the packages of a regression course."""
