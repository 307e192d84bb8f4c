"""Vectors: arithmetic, indexing, ordering, matching and factors."""

from scripts.benchmark.data import COLUMNS, untidy
from scripts.benchmark.race import Survey

ARITHMETIC = """
    (x - mean(x)) / sd(x)
    2 * x^2 + z / 3 - m
    z^1.5
    k * k + 1L
    k %% 3 == 0
    x > 0 & m < 50
    log(z)
    exp(x)
    sqrt(abs(x))
    sin(x)
    round(z, 2)
    signif(z, 3)
    lgamma(z)
    sum(x)
    mean(m, na.rm = TRUE)
    range(m, na.rm = TRUE)
    cumsum(x)
    diff(x)
    pmax(x, m)
    ifelse(m > 50, x, 0)
    ifelse(x > 0, "up", "down")
"""

VECTORS = """
    c(x, m, k)
    seq(0, 1, length.out = n)
    rep(1:4, each = n / 4)
    x[id]
    x[x > 0]
    m[!is.na(m)]
    x[-1]
    m[is.na(m)] <- 0; m
    named[site]
    which(m > 50)
    which.max(m)
    rev(x)
    sort(x)
    sort(site)
    order(k, x)
    order(site, -m)
    rank(m)
    unique(k)
    unique(site)
    duplicated(m)
    match(site, sites$site)
    k %in% c(1, 5, 9)
    site == "site 1"
    is.na(site)
    setdiff(id, k)
    rle(k)$lengths
"""

FACTORS = """
    factor(site)
    factor(k)
    factor(m)
    as.character(f)
    as.numeric(f)
    f == "level 1"
    relevel(f, "level 2")
    reorder(f, x)
    droplevels(f[k > 25])
    interaction(g, f)
    cut(m, 10)
    table(site)
    table(g, k)
    xtabs(w ~ g + word, d)
"""

STATISTICS = """
    median(m, na.rm = TRUE)
    var(x)
    mad(x)
    weighted.mean(x, w)
    cor(x, m, use = "complete.obs")
    cor(x, m, method = "spearman", use = "complete.obs")
    summary(m)
    density(x)$y
    acf(x, plot = FALSE)$acf
"""

SIZES = 100, 500_000
NAMED = f"{COLUMNS}named <- setNames(sites$area, sites$site)"

SURVEYS = [
    Survey("Arithmetic", ARITHMETIC, SIZES, untidy, COLUMNS),
    Survey("Vectors", VECTORS, SIZES, untidy, NAMED),
    Survey("Factors and tables", FACTORS, SIZES, untidy, COLUMNS),
    Survey("Statistics", STATISTICS, SIZES, untidy, COLUMNS),
]
