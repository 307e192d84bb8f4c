import rlike
from rlike import (
    NA,
    Inf,
    NaN,
    as_Date,
    c,
    grepl,
    gsub,
    make_unique,
    nchar,
    show,
    sub,
    tolower,
    trimws,
)

show(gsub("\\W", "", "kg/m²é"))
show(gsub("[^[:alnum:] ]", "", "é½ 中!"))
show(grepl("\\s", c("\u2003", "\xa0", "\u3000")))
show(grepl("[[:punct:]]", c("²", "\xa0", "°", "é")))
show(grepl("\\D", "٣"))
show(gsub("[[:upper:]]", "", "aÉé", ignore_case=True))
show(grepl("É", "é", ignore_case=True, perl=True))
show(gsub("[\\W_]", "", "a_é b", perl=True))
show(gsub("\\P{L}|\\x{e9}", "", "éa1", perl=True))
show(trimws("\xa0a\n", whitespace="[\\h\\v]"))
show(trimws("abcab", whitespace="ab"))
show(gsub("\\A\\Z\\z\\h", "X", "AZzh"))
show(gsub("*.csv", "", "a.csv"))
show(sub("a?(ab)?", "X", "ab"))
show(tolower("İ"))
show(nchar("a\tb", "width"))
show(make_unique(c("a", "a"), sep="_"))
show(as_Date("2020-01-05 24:00:00", "%Y-%m-%d %H:%M:%S"))
show(rlike.format(as_Date(c(-Inf, NaN, NA, 0)), "%Y"))
