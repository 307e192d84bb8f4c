from rlike import *

d = data_frame(
    price=c(62, 58, 41, 55, 30, 66, 61, 39, 52, 33),
    city=rep(c("北京", "上海", "广州", "深圳", "Wuhan"), 2),
)
show(summary(lm("price ~ city", data=d)))
