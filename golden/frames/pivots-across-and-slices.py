from rlike import *

mtcars = data("mtcars")
g = group_by(data("penguins"), "species", "sex")
show(summarise(g, "across(where(is.numeric), ~ mean(.x, na.rm = TRUE))"))
show(slice_max(select(g, "species", "sex", "body_mass_g"), "body_mass_g", n=1))
show(
    pivot_longer(
        head(data("anscombe"), 2),
        "everything()",
        names_to=c(".value", "set"),
        names_pattern="(.)(.)",
    )
)
show(pivot_wider(count(mtcars, "cyl", "gear"), names_from="gear", values_from="n", values_fill=0))
show(distinct(mtcars, "cyl", "am"))
show(full_join(tibble(k=c(1, 2), v=1), tibble(k=c(3, 2), v=2), by="k"))
show(data("penguins_raw"))
