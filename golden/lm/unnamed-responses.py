from rlike import as_matrix, c, coef, data, lm, names, show, summary, unname

mtcars = data("mtcars")
show(coef(summary(lm("cbind(log(mpg), hp + 1) ~ wt", data=mtcars))))
show(summary(lm("cbind(log(mpg), hp + 1) ~ wt", data=mtcars)))
show(names(summary(lm("cbind(mpg, hp + 1) ~ wt", data=mtcars))))
both = unname(as_matrix(mtcars.r[:, c(1, 4)]))
show(names(summary(lm("both ~ wt", data=mtcars))))
