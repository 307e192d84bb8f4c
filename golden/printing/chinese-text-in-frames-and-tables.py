import rlike
from rlike import *

d = data_frame(
    **{"城市": c("上海", "呼和浩特", "Macau", "上海")},
    **{"人口": c(2487.1, 349.6, 68.3, 2475.9)},
    **{"沿海": c(True, False, True, True)},
)
show(d)
rlike.str(d)
show(summary(d))
show(table(factor(c("男", "女", "女", "未填写"), levels=c("男", "女", "未填写"))))
show(matrix(c(1.5, 20, 300, 4), 2, dimnames=[c("对照组", "B"), c("均值", "标准差")]))
