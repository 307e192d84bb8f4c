from rlike import *

quine = data("quine", package="MASS")
fit = glm_nb("Days ~ Sex + Age + Lrn", data=quine)
show(extractAIC(fit))
show(dollar(stepAIC(fit), "anova"))
show(drop1(fit, test="Chisq"))
show(addterm(fit, "~ . + Eth", test="Chisq"))
show(confint(fit, seq(1, 2)))
show(outlierTest(fit))
