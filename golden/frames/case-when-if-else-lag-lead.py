from rlike import *

airquality = data("airquality")
d = as_tibble(head(airquality.r[:, c("Ozone", "Temp")], 7))
show(
    mutate(
        d,
        level='case_when(Ozone > 35 ~ "high", Ozone > 15 ~ "mid", TRUE ~ "low")',
        part="case_when(Temp > 70 ~ 1, Temp < 60 ~ -1)",
        flag='if_else(Ozone > 20, "yes", "no")',
    )
)
show(
    mutate(
        d,
        before="lag(Temp)",
        after="lead(Temp, 2)",
        change="Temp - lag(Temp, default = 0)",
        band='case_when(is.na(Ozone) ~ "none", .default = "some")',
    )
)
show(if_else(c(1.5, NA, -1) > 0, "up", "down", missing="unknown"))
show(lag(c(1.5, 2.5, 3.5), 2))
