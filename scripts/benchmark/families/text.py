"""Strings, numbers as text, and dates."""

from scripts.benchmark.data import COLUMNS, untidy
from scripts.benchmark.race import Survey

JOBS = r"""
    paste(site, g)
    paste0("id", id)
    paste(word, m, sep = "_")
    paste(site, collapse = ", ")
    sprintf("%s: %5.2f (%d)", site, x, k)
    format(x, digits = 3)
    format(m, nsmall = 2)
    formatC(x, digits = 2, format = "f")
    nchar(as.character(x))
    as.numeric(digits)
    nchar(site)
    toupper(site)
    substr(label, 2, 6)
    trimws(label)
    grepl("1$", site)
    gsub("[aeiou]", "", label)
    sub("(\\w+) (\\d+)", "\\2 \\1", site)
    unlist(strsplit(label, " "))
    sort(label)
    as.Date(days)
    format(dates, "%d %b %Y")
"""

SETUP = f"""{COLUMNS}
label <- paste(word, id); digits <- as.character(m)
dates <- as.Date("2001-01-01") + id %% 5000; days <- as.character(dates)
"""

SURVEYS = [Survey("Text and dates", JOBS, (100, 100_000), untidy, SETUP)]
