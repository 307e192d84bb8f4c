from rlike import (
    bs,
    data,
    delete_response,
    lm,
    model_frame,
    model_matrix,
    ns,
    poly,
    predict,
    seq,
    show,
    terms,
)

mtcars = data("mtcars")
fit = lm("mpg ~ poly(wt, 2) + factor(cyl)", mtcars)
right = delete_response(terms(fit))
new = mtcars.r[1:2, :]
show(model_matrix(right, new, xlev=fit.xlevels))
show(model_matrix(right, model_frame(right, new, xlev=fit.xlevels)))
# library(splines)
show(predict(poly(seq(1, 5), 2), seq(6, 7)))
show(predict(bs(mtcars.r.wt, 4), 3))
show(predict(ns(mtcars.r.wt, 2), 9))
