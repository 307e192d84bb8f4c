for (n in 2:6) print(sprintf("%.17g", p.adjust(c(0.003, 0.04), "BY", n = n)))
