from rlike import *

state_x77 = data("state.x77")
show(
    tibble(
        **{"car name": c("a", "bb")},
        day=as_Date(c("2023-01-05", NA)),
        **{"城市": c("北京", "呼和浩特")},
        grade=ordered(c("lo", "hi"), levels=c("lo", "hi")),
    )
)
show(
    tibble(
        id=seq(1, 2),
        note=c(paste(rep("a long remark", 9), collapse=" "), "short"),
        score=c(1.5, 20),
    )
)
show(head(as_tibble(state_x77), 3))
