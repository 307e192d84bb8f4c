import rlike
from rlike import *

iris = data("iris")
state_x77 = data("state.x77")
esoph = data("esoph")
mtcars = data("mtcars")
show(
    c(
        class_(1.5),
        class_(seq(1, 2)),
        class_("a"),
        class_(True),
        class_(iris["Species"]),
        class_(iris),
    )
)
show(
    c(
        typeof(1.5),
        typeof(seq(1, 2)),
        typeof(iris["Species"]),
        typeof(iris),
        typeof(state_x77),
        typeof(None),
    )
)
show(class_(state_x77))
show(class_(esoph["agegp"]))
show(c(class_(table(mtcars["am"])), class_(as_Date("2020-01-01"))))
show(
    c(
        typeof(seq(1, 4) / seq(1, 4)),
        typeof(rlike.sum(seq(1, 4))),
        typeof(mean(seq(1, 4))),
        typeof(rlike.sum(c(True, True))),
        typeof(seq(1, 4) * seq(1, 4)),
    )
)
show(
    c(
        is_numeric(iris["Species"]),
        is_factor(iris["Species"]),
        is_character(letters),
        is_logical(NA),
        is_integer(seq(1, 2)),
        is_double(1.5),
    )
)
show(c(is_matrix(state_x77), is_data_frame(state_x77), is_list(iris), is_matrix(iris)))
