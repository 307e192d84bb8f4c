import rlike
from rlike import *

d = data_frame(
    x=c(1 / 3, 100000.0, 1e-05, NA, 123456.789),
    s=c("a,b", 'say "hi"', NA, "", "NA"),
    ok=c(True, NA, False, True, True),
    day=as_Date("2021-12-30") + seq(0, 4),
)
write_csv(d)
write_csv(d, "copy.csv", row_names=False)
show(read_csv("copy.csv"))
rlike.str(read_csv("copy.csv"))
