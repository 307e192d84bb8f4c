from rlike import add1, data_frame, gl, lm, options, rnorm, seq, set_seed, show, step

set_seed(1)
d = data_frame(y=rnorm(12), x=seq(1, 12), g=gl(3, 4))
options(digits=12)
best = step(lm("y ~ x + g", data=d))
options(digits=15)
show(add1(lm("y ~ g", data=d), "~ . + x + I(x^2)"))
