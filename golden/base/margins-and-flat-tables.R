x <- c(1, 2, NA)
t <- table(cyl = mtcars$cyl, am = mtcars$am)
summary(t)
summary(table(1:3))
summary(Titanic)
prop.table(t)
prop.table(t, "am")
prop.table(Titanic, c(2, 1))[, , 1, 1]
margin.table(Titanic, c(4, 1))
margin.table(t)
margin.table(VADeaths, 1)
prop.table(VADeaths, 2)
addmargins(t, 1)
addmargins(t, 2, mean)
addmargins(t, FUN = sum)
addmargins(prop.table(t))
addmargins(UCBAdmissions)[, , "Sum"]
addmargins(matrix(1:4, 2))
addmargins(VADeaths)
addmargins(table(mtcars$cyl, mtcars$am), FUN = list(Total = sum))
addmargins(table(mtcars$cyl))
ftable(Titanic)
ftable(Titanic, row.vars = 1:2)
ftable(Titanic, row.vars = "Sex", col.vars = "Survived")
ftable(mtcars[c("cyl", "am", "vs")])
ftable(prop.table(t))
ftable(table(mtcars$cyl, mtcars$am))
as.table(matrix(1:4, 2))
as.table(c(a = 1.5, b = NA))
t/2
t > 5
t[, 1]
t[1:2, ]
str(t)
as.data.frame(t)
print(t * c(0, 1), zero.print = ".")
round(prop.table(t), 2)
names(table(x))
rev(table(x))
Titanic
iris3[1:2, , ]
t * 100000L
table(rep(1, 1e+05))
addmargins(table(rep(1, 1e+05)))
print(prop.table(t), digits = 2)
format(t)
prop.table(cars[1:2, ])
