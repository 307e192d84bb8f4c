import rlike
from rlike import *

PlantGrowth = data("PlantGrowth")
g = group_by(PlantGrowth, "group")
show(
    mutate(
        g,
        centred="weight - mean(weight)",
        before="lag(weight)",
        i="row_number()",
        place="row_number(desc(weight))",
    )
)
show(rlike.filter(g, "weight == max(weight)"))
show(ungroup(rlike.slice(g, seq(1, 2))))
show(head(arrange(select(g, "weight"), "desc(weight)"), 3))
