from rlike import as_data_frame, data, dollar, lm, show, stepAIC, summary

__r_names__ = {"state_x77": "state.x77"}

# library(MASS)
state_x77 = data("state.x77")
d = as_data_frame(state_x77)
fit = lm("Murder ~ .", data=d)
show(fit)
show(summary(fit))
chosen = stepAIC(fit)
show(dollar(chosen, "anova"))
show(summary(chosen))
