from rlike import *

state_x77 = data("state.x77")
states = as_data_frame(state_x77)
show(
    stepAIC(lm("Murder ~ Population + Illiteracy + Income + Frost", data=states), direction="both")
)
