from rlike import *

penguins = data("penguins")
show(
    summary(
        lm(
            "body_mass_g ~ species + I(flipper_length_mm - bill_length_mm) + bill_depth_mm",
            data=penguins,
        )
    )
)
show(summary(lm("body_mass_g ~ I(flipper_length_mm/bill_length_mm * 100)", data=penguins)))
