"""Ported from legend-boxes-and-text-widths.R."""

import rlike
from rlike import NA, c, legend, par, pdf, plot, seq, show, strwidth, unlist

pdf(None)
show(strwidth(c("A V T", "We, try. Yo", "a-b", NA, "two\nlonger lines", "Té", "R²"), "inches"))
show(strwidth("Wave", "inches", font=2, family="serif", cex=0.7))

plot(seq(1, 10))
show(strwidth(c(1.5, 22)))
labels = c("Alpha", "Beta gamma", "c")
rlike.str(legend("top", labels))
titled = unlist(
    legend(
        "topright",
        labels,
        lty=seq(1, 3),
        pch=1,
        title="A long, long title here",
        cex=0.8,
    )
)
columns = unlist(
    legend(
        "bottom",
        c("a", "b\nb", "c"),
        fill=seq(1, 3),
        ncol=2,
        inset=c(0.1, 0.2),
        y_intersp=1.5,
    )
)
across = unlist(legend("center", labels, lwd=seq(1, 3), horiz=True, text_width=NA, text_font=2))
centred = unlist(
    legend(
        2,
        8,
        labels,
        pch=seq(1, 3),
        xjust=0.5,
        yjust=0,
        title="x\ny",
        title_cex=1.5,
        plot=False,
    )
)
mixed = unlist(legend("left", labels, lty=c(NA, 1, 2), pch=c(1, NA, 2), merge=False, text_width=2))
boxed = unlist(legend(c(2, 8), c(3, 6), labels, lty=1, ncol=2, title="T"))

par(mfrow=c(2, 2))
plot(seq(1, 10), log="xy", xlim=c(10, 1))
logarithmic = unlist(legend(5, 5, labels, lty=1))
