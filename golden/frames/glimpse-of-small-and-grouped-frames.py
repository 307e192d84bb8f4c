from rlike import *

ToothGrowth = data("ToothGrowth")
state_x77 = data("state.x77")
glimpse(
    tibble(
        word=c("a", NA, "c, d"),
        x=c(0.000123, 1500.5, NA),
        ok=c(True, False, NA),
        day=as_Date("2022-05-01") + seq(0, 2),
    )
)
glimpse(group_by(ToothGrowth, "supp", "dose"))
glimpse(as_data_frame(state_x77))
