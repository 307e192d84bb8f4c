from rlike import data, head, show

lung = data("lung", package="survival")
show(head(lung, 2))
kidney = data("kidney", package="KMsurv")
show(head(kidney, 2))
