signif(ptukey(30, 3, c(54, 100, 330), lower.tail = FALSE), 2)
