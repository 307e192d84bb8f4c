"""Distributions, random draws and the classical tests."""

from scripts.benchmark.data import COLUMNS, untidy
from scripts.benchmark.race import Survey

DISTRIBUTIONS = """
    dnorm(x, 1, 2)
    qnorm(p)
    dt(x, 5)
    qt(p, 12)
    pchisq(z, 3)
    qchisq(p, 3)
    pf(z, 3, 20, lower.tail = FALSE)
    dgamma(z, 2, 3)
    qbeta(p, 2, 5)
    dbinom(k, 50, 0.4)
    pbinom(k, 50, 0.4)
    qbinom(p, 50, 0.4)
    dpois(k, z)
    plogis(x)
    set.seed(1); rt(n, 5)
    set.seed(1); rgamma(n, 3)
    set.seed(1); rpois(n, 4)
    set.seed(1); rpois(n, z)
    set.seed(1); rbinom(n, 1, p)
    set.seed(1); rbinom(n, 100, 0.4)
    set.seed(1); rbeta(n, 2, 5)
    set.seed(1); sample(sites$site, n, TRUE, sites$area)
"""

TESTS = """
    t.test(x, m)$statistic
    t.test(y ~ I(k > 25), d)$statistic
    cor.test(x, m)$statistic
    var.test(x, z)$statistic
    wilcox.test(x, y)$statistic
    ks.test(x, "pnorm")$statistic
    shapiro.test(head(x, 5000))$statistic
    kruskal.test(m ~ site, d)$statistic
    bartlett.test(y ~ f, d)$statistic
    oneway.test(y ~ word, d)$statistic
    chisq.test(g, word)$statistic
    fisher.test(table(x > 0, k > 25))$p.value
    binom.test(sum(x > 0), n)$p.value
    pairwise.t.test(y, word)$p.value
    Box.test(x, 10)$statistic
    p.adjust(p, "BH")
"""

SETUP = f"{COLUMNS}p <- pnorm(x)"

SURVEYS = [
    Survey("Distributions", DISTRIBUTIONS, (100, 100_000), untidy, SETUP),
    Survey("Classical tests", TESTS, (100, 100_000), untidy, SETUP),
]
