signif(ptukey(30, 3, c(54, 100), lower.tail = FALSE), 2)
