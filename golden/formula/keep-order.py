from rlike import (
    add1,
    anova,
    coef,
    data,
    delete_response,
    drop1,
    glm,
    labels,
    lm,
    poisson,
    predict,
    show,
    step,
    terms,
    transform,
    update,
)

mtcars = data("mtcars")
d = transform(mtcars, cyl="factor(cyl)", am="factor(am)")
fit = lm(terms("mpg ~ wt * cyl + hp", keep_order=True), data=d)
show(anova(fit))
show(coef(fit))
show(drop1(fit))
show(predict(fit, d.r[1:2, :]))
show(labels(delete_response(terms(fit))))
show(coef(update(fit, ". ~ . + qsec")))
show(coef(lm(terms("mpg ~ am:cyl + am + cyl", keep_order=True), data=d)))
show(anova(lm(terms("mpg ~ wt:hp + wt + hp", keep_order=True), data=d)))
best = step(lm(terms("mpg ~ wt * cyl + hp + drat", keep_order=True), data=d))
show(anova(best))
show(add1(fit, "~ . + qsec + hp:cyl"))
show(add1(lm(terms("mpg ~ am:cyl + am + cyl", keep_order=True), data=d), "~ . + wt"))
show(anova(glm(terms("carb ~ wt * am + hp", keep_order=True), poisson, d)))
