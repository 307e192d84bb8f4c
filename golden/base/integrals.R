integrate(dnorm, -1.96, 1.96)
integrate(dnorm, -Inf, Inf)
integrate(function(x) 1/((x + 1) * sqrt(x)), 0, Inf)
integrate(sin, 0, pi)
integrate(function(x) x^2, 0, 3)
integrate(dnorm, 1, 0)
integrate(dnorm, -Inf, 1, mean = 2)
integrate(log, 0, 1)
integrate(dexp, 0, Inf)$subdivisions
