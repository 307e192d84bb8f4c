import rlike
from rlike import *

base = read_csv("last_bits.csv").r.x
tidy = readr.read_csv("last_bits.csv", col_types="d").r.x
show(rlike.sum(base != tidy))
