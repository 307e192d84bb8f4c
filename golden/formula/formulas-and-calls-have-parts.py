from rlike import (
    as_character,
    as_list,
    as_r,
    data,
    deparse,
    dollar,
    formula,
    getCall,
    getElement,
    is_null,
    length,
    lm,
    names,
    show,
    terms,
    update,
)

f = formula("y ~ a + log(b) * c")
show(length(f))
show(getElement(f, 2))
show(getElement(getElement(f, 3), 2))
show(f.r[-2])
show(as_character(f))
show(deparse(f))
show(deparse(getElement(f, 3)))
show(as_list(f))
show(getElement(f, 2) == as_r("y"))
show(update(f, "NULL ~ ."))
mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp", data=mtcars)
show(dollar(fit.call, "formula"))
show(getElement(fit.call, 1))
show(names(fit.call))
show(deparse(getCall(fit)))
show(is_null(dollar(fit.call, "weights")))
show(getElement(terms(fit), 3))
cars = data("cars")
show(formula(cars))
