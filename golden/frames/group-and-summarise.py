from rlike import *

mtcars = data("mtcars")
penguins = data("penguins")
iris = data("iris")
show(summarise(group_by(mtcars, "cyl"), n="n()", mean_mpg="mean(mpg)", se="sd(mpg)/sqrt(n)"))
show(
    summarise(
        group_by(penguins, "species"),
        mass="mean(body_mass_g)",
        known="mean(body_mass_g, na.rm = TRUE)",
        longest="max(flipper_length_mm, na.rm = TRUE)",
    )
)
show(summarise(iris, "mean(Sepal.Length)", r="cor(Sepal.Length, Petal.Length)"))
