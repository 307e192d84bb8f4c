from rlike import *

d = data_frame(x=c(1, 3, 2, 5, 4), y=c(2, 7, 3, 9, 9))
show(drop1(lm("y ~ x", data=d), k=0.557869))
m = cbind(a=c(1e-9, 80.5, 3), b=c(6.2e-5, 82.597, 1.364), c=c(2e-7, 5.5, 1))
printCoefmat(m, cs_ind=1, tst_ind=3, has_Pvalue=False)
