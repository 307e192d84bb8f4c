noquote(c(a = "x", b = NA))
noquote(matrix(letters[1:4], 2))
noquote(letters)[2:3]
noquote("a")
noquote(1:2)
print(noquote(matrix(c("a", "bb"), 2)), right = TRUE)
