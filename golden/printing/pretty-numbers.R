prettyNum(c(123456, 1234, 1.5), big.mark = ",")
prettyNum(1e+06, big.mark = ",")
prettyNum("1234567", big.mark = ",")
prettyNum(c(123456, 1234), big.mark = ",", preserve.width = "none")
