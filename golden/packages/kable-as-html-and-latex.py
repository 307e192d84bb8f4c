from rlike import *

d = data_frame(x=c(1.5, NA), s=c("a&b_%", "<c>"), row_names=c("r1", "r2"))
show(kable(d, "html", caption="Both"))
show(kable(d, "html", align="c", escape=False))
show(kable(d, "latex"))
cars = data("cars")
show(kable(head(cars, 7), "latex", booktabs=True, caption="Cars"))
show(kable(head(cars, 2), col_names=None))
