print(fisher.test(matrix(c(1, 2, 1, 0, 3, 3, 6, 1, 10, 10, 14, 9, 6, 7, 12, 11), 4)))
print(fisher.test(matrix(c(30, 20, 25, 15, 28, 22, 18, 31, 11), 3)))
print(fisher.test(matrix(c(3, 0, 0, 0, 0, 0, 1, 0, 4), 3))$p.value)
print(fisher.test(table(mtcars$cyl, mtcars$carb))$p.value)
