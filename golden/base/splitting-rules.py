from rlike import *

show(strsplit("a b  c", " "))
show(strsplit(" a", " +"))
show(strsplit(c(x="abc"), ""))
show(strsplit("abc", None))
show(strsplit(c("a.b", NA), ".", fixed=True))
show(strsplit("a.b", "."))
show(strsplit("aBcD", "(?=[A-Z])", perl=True))
show(strsplit("aBcD", "(?<=[a-z])", perl=True))
show(strsplit("aab", "^a"))
show(strsplit("a,b;c", "[,;]"))
show(strsplit("abc", "x*"))
show(strsplit("a|b", "|"))
