from rlike import *

show(prettyNum(c(123456, 1234, 1.5), big_mark=","))
show(prettyNum(1000000, big_mark=","))
show(prettyNum("1234567", big_mark=","))
show(prettyNum(c(123456, 1234), big_mark=",", preserve_width="none"))
