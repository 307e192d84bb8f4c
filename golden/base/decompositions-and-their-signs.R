# numbers: exact
A <- cor(mtcars[, 1:6])
inverse <- solve(A)
root <- chol(A)
eigen(A)
eigen(cor(longley))
eigen(matrix(c(1, 2, 3, 4), 2))
svd(scale(trees))$v
inverse %*% A
chol2inv(root) %*% A
qr.R(qr(trees))
qr.solve(cbind(1, trees$Girth), trees$Volume)
determinant(A)
backsolve(root, 1:6, transpose = TRUE)
kronecker(diag(2), t(1:2))
