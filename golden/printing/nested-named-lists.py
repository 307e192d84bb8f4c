from rlike import *

show(
    dict(
        n=32,
        fit=dict(coef=c(a=1.5, b=-2), info=dict(ok=True, note="done")),
        groups=factor(c("u", "v")),
    )
)
