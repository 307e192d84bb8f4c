import rlike
from rlike import *

airquality = data("airquality")
precip = data("precip")
rivers = data("rivers")
show(density(precip))
show(density(precip, kernel="epan", n=1000))
show(density(precip, kernel="rect", bw="nrd"))
show(density(precip, kernel="tri", from_=0, to=30))
show(density(precip, kernel="biw", cut=0))
show(density(airquality.r.Ozone, na_rm=True))
show(density(c(1, 2, Inf, 4), n=4).r.y)
show(density(seq(1, 3), weights=c(0.2, 0.3, 0.5), n=4).r.y)
show(density(rivers))
show(names(density(seq(1, 3))))
show(density(0, bw=1))
show(
    density(
        c(
            1,
            2,
            3,
            4,
            5,
            6,
            7,
            8,
            9,
            10,
            11,
            12,
            13,
            14,
            15,
            16,
            17,
            18,
            19,
            20,
            21,
            22,
            23,
            24,
            25,
        ),
        bw=2,
        adjust=1,
    )
)
rlike.print(density(precip), digits=3)
show(bw_nrd0(c(1, 2, 4)))
show(bw_nrd(c(1, 2, 4)))
