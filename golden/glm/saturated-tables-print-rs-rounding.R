admissions <- as.data.frame(UCBAdmissions)
glm(Freq ~ Admit * Gender * Dept, poisson, admissions)$deviance
summary(glm(cbind(c(189, 104), c(10845, 10933)) ~ factor(1:2), binomial))
coef(glm(rep(0:1, 20) ~ gl(2, 20), binomial))
