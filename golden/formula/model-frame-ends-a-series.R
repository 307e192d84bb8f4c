flow <- data.frame(y = Nile, t = time(Nile))
class(model.frame(lm(y ~ t, flow))$y)
class(model.frame(y ~ t, flow, na.action = na.pass)$y)
