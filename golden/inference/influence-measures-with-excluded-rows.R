fit <- lm(Ozone ~ Temp, head(airquality, 12), na.action = na.exclude)
influence.measures(fit)
with(fit, df.residual)
