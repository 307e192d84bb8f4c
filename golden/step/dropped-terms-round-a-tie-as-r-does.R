# Dropping N:K costs 33.135 exactly, so the last bits decide what prints.
fit <- step(lm(yield ~ block + N * P * K, data = npk))
sprintf("%.17g", drop1(lm(yield ~ block + N + P + K + N:P + N:K, data = npk))$RSS)
