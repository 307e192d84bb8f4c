from rlike import *

mtcars = data("mtcars")
airquality = data("airquality")
iris = data("iris")
PlantGrowth = data("PlantGrowth")
show(subset(mtcars, "mpg > 30 & am == 1", select="c(mpg, wt)"))
show(subset(airquality, "Ozone > 110", select="-c(Month, Day)"))
show(
    subset(
        iris, 'Species %in% c("setosa", "virginica") & Sepal.Width >= 4', "Sepal.Width:Petal.Width"
    )
)
show(table(subset(PlantGrowth, 'group != "ctrl"')["group"]))
