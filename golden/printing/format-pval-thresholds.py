from rlike import *

show(format_pval(c(0.1, 0.0001, 1e-27)))
show(format_pval(c(0.1, 5e-05, 1e-27), eps=0.001))
show(format_pval(c(a=0.5)))
show(format_pval(c(0.00012, 0.5), digits=1))
show(format_pval(c(0.00012, 0.5, 0.0012), digits=2))
show(format_pval(c(0, 0.5), eps=0))
show(format_pval(1e-20, digits=4))
