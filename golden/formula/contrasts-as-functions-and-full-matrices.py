import rlike
from rlike import (
    c,
    contr_poly,
    contr_SAS,
    contrasts,
    data,
    diag,
    drop1,
    lm,
    model_matrix,
    options,
    show,
)

warpbreaks = data("warpbreaks")
show(lm("breaks ~ tension", warpbreaks, contrasts=rlike.list(tension=contr_SAS)))
show(lm("breaks ~ tension", warpbreaks, contrasts=rlike.list(tension=diag(3))))
every = contrasts(warpbreaks.r.wool, contrasts=False)
show(model_matrix("~wool", warpbreaks.r[c(1, 54), :], contrasts_arg=rlike.list(wool=every)))
show(contr_poly(3, contrasts=False))
options(contrasts=c("contr.sum", "contr.poly"))
fit = lm("breaks ~ wool * tension", warpbreaks)
options(contrasts=c("contr.treatment", "contr.poly"))
show(drop1(fit, ". ~ .", test="F"))
