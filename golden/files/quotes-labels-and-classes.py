import rlike
from rlike import *

show(read_csv(text='a,b\nx"y,z"w,1\n"p""q" r,2\n"",3'))
show(read_table(text="x y\nr1 1 'a b'\nr2 2 it's"))
rlike.str(read_csv(text="a,b,c,d\n 1,2 , NA,0x1A\n2,3,4,1"))
rlike.str(read_csv(text="a,b,c\n01,x,4\n02,y,5", colClasses=c("character", "factor", "NULL")))
write_table(matrix(c(1e5, 1e-5, NaN, 1e15), 2), col_names=NA)
