library(survival)
penguins <- palmerpenguins::penguins
fit <- coxph(Surv(flipper_length_mm, sex == 'female') ~ species + bill_length_mm + log(body_mass_g), data = penguins)
fit
summary(fit)
anova(fit)
