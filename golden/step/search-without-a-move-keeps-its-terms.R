still <- step(lm(mpg ~ wt, data = mtcars), trace = 0)
names(still)
class(still$formula)
moved <- step(lm(mpg ~ wt + drat, data = mtcars), trace = 0)
names(moved)
moved$formula
