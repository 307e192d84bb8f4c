import rlike
from rlike import (
    NA,
    Inf,
    Integer,
    as_Date,
    c,
    cat,
    data_frame,
    format_pval,
    formatC,
    paste0,
    show,
    sprintf,
    ts,
)

show(formatC(c("a", "bbb", NA)))
show(formatC(c("a", "bbb"), width=-2))
show(formatC(5, width=0))
show(formatC(5, width=0, format="d"))
show(formatC(c(1e-05, 0.5), format="fg", width=12))
show(formatC(c(NA, -Inf, 1), flag="-", width=6))
show(sprintf(c("%#o", "%#5x", "%#.0o", "%-4.0d|", "%+.2d"), Integer(0)))
show(sprintf(c("%#o", "%+x", "%08.3d"), Integer(10)))
show(sprintf("%.2s", "éa"))
show(sprintf("%.2f", data_frame(a=1.5, b=2)))
show(format_pval(c(0.5, 1e-05), eps=0.0001, scientific=False, digits=2))
show(format_pval(c(0.5, 1e-05), eps=0.001, nsmall=4, digits=1))
show(rlike.format(rlike.list(as_Date("2020-01-01"), rlike.list(1.5, "x"))))
show(paste0("a", "b", sep="-"))
cat("é", "中", fill=4, append=True)
show(rlike.format(c(1.5, NA, 100000), width=14, trim=True, scientific=False, big_mark=","))
show(rlike.format(c(1.5, 0, 100000), drop0trailing=True, zero_print="-"))
show(formatC(c(1.5, 0), digits=3, width=-9, flag="#", drop0trailing=True))
show(ts(c("a", "bbb", NA)))
show(ts(c("a", "bbb", NA), frequency=4))
