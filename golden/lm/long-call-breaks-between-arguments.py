from rlike import *

penguins = data("penguins")
mtcars = data("mtcars")
show(
    lm(
        "log(body_mass_g) ~ bill_length_mm + bill_depth_mm + flipper_length_mm + I(flipper_length_mm^2) + log(bill_length_mm):log(bill_depth_mm) + sex",
        data=penguins,
        weights="1/flipper_length_mm",
        subset='year >= 2008 & island != "Torgersen" & bill_length_mm > 35',
        na_action=na_exclude,
    )
)
show(
    lm(
        na_action=na_omit,
        singular_ok=False,
        weights="disp",
        data=mtcars,
        subset="hp < 300",
        formula="mpg ~ wt",
    )
)
