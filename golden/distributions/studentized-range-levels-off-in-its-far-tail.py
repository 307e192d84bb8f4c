from rlike import *

show(signif(ptukey(30, 3, c(54, 100), lower_tail=False), 2))
