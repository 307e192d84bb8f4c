from rlike import (
    attr,
    attributes,
    data,
    delete_response,
    labels,
    lm,
    names,
    show,
    terms,
    variable_names,
)

show(terms("y ~ a * b - 1"))
mtcars = data("mtcars")
fit = lm("mpg ~ log(wt) + offset(hp) + poly(qsec, 1)", mtcars, weights="disp")
show(terms(fit))
show(attr(terms(fit), "term.labels"))
show(names(attributes(terms(fit))))
show(delete_response(terms(lm("mpg ~ wt", mtcars))))
aliased = lm("mpg ~ wt + I(2 * wt) + hp", mtcars)
show(labels(aliased))
show(variable_names(aliased, True))
