from rlike import *

state_x77 = data("state.x77")
states = as_data_frame(state_x77)
fit = step(
    lm("`Life Exp` ~ Murder + Income", data=states), scope="~Murder + Income + `HS Grad` + Frost"
)
show(fit)
