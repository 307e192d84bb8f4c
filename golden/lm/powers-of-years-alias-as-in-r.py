from rlike import dollar, lm, outer, qr, rnorm, sample, seq, set_seed, show

set_seed(2)
year = sample(seq(1950, 2019), 80, True)
y = rnorm(80)
few = lm("y ~ poly(year, 10, raw = TRUE)")
show(dollar(few.qr, "pivot"))
show(few.rank)
show(dollar(qr(outer(seq(1990, 2020), seq(0, 8), "^")), "pivot"))
year = sample(seq(1950, 2019), 60000, True)
y = rnorm(60000)
many = lm("y ~ poly(year, 10, raw = TRUE)")
show(dollar(many.qr, "pivot"))
show(many.rank)
