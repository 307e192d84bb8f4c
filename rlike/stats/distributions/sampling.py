"""The d, p and q functions of test statistics. Giving `ncp` makes one noncentral."""

from typing import Any

from rlike.base.registry import r_function
from rlike.numerics.distributions.continuous import Student, VarianceRatio, chi_squared
from rlike.numerics.distributions.noncentral import (
    NoncentralChiSquared,
    NoncentralRatio,
    NoncentralStudent,
)
from rlike.numerics.distributions.studentized_range import StudentizedRange
from rlike.stats.distributions.evaluation import (
    Family,
    critical_value,
    density,
    probability,
    quantile,
)


def _t(df: Any, ncp: Any) -> Family:
    return (Student, df) if ncp is ... else (NoncentralStudent, df, ncp)


def _chisq(df: Any, ncp: Any) -> Family:
    return (chi_squared, df) if ncp is ... else (NoncentralChiSquared, df, ncp)


def _f(df1: Any, df2: Any, ncp: Any) -> Family:
    return (VarianceRatio, df1, df2) if ncp is ... else (NoncentralRatio, df1, df2, ncp)


@r_function("dt")
def dt(x: Any, df: Any, ncp: Any = ..., log: Any = False) -> Any:
    """R's `dt`: the t density.

    >>> show(dt(2, 10))
    [1] 0.06114577
    """
    return density(x, _t(df, ncp), log)


@r_function("pt")
def pt(q: Any, df: Any, ncp: Any = ..., lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `pt`: the t distribution function.

    >>> show(pt(2, 10))
    [1] 0.963306
    """
    return probability(q, _t(df, ncp), lower_tail, log_p)


@r_function("qt")
def qt(p: Any, df: Any, ncp: Any = ..., lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qt`: the t quantile function.

    >>> show(qt(0.9, 10))
    [1] 1.372184
    """
    return critical_value(p, _t(df, ncp), lower_tail, log_p)


@r_function("dchisq")
def dchisq(x: Any, df: Any, ncp: Any = ..., log: Any = False) -> Any:
    """R's `dchisq`: the chi-squared density.

    >>> show(dchisq(2, 3))
    [1] 0.2075537
    """
    return density(x, _chisq(df, ncp), log)


@r_function("pchisq")
def pchisq(q: Any, df: Any, ncp: Any = ..., lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `pchisq`: the chi-squared distribution function.

    >>> show(pchisq(2, 3))
    [1] 0.4275933
    """
    return probability(q, _chisq(df, ncp), lower_tail, log_p)


@r_function("qchisq")
def qchisq(p: Any, df: Any, ncp: Any = ..., lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qchisq`: the chi-squared quantile function.

    >>> show(qchisq(0.9, 3))
    [1] 6.251389
    """
    return critical_value(p, _chisq(df, ncp), lower_tail, log_p)


@r_function("df")
def df(x: Any, df1: Any, df2: Any, ncp: Any = ..., log: Any = False) -> Any:
    """R's `df`: the F density.

    >>> show(df(2, 3, 20))
    [1] 0.148772
    """
    return density(x, _f(df1, df2, ncp), log)


@r_function("pf")
def pf(
    q: Any, df1: Any, df2: Any, ncp: Any = ..., lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `pf`: the F distribution function.

    >>> show(pf(2, 3, 20))
    [1] 0.8535612
    """
    return probability(q, _f(df1, df2, ncp), lower_tail, log_p)


@r_function("qf")
def qf(
    p: Any, df1: Any, df2: Any, ncp: Any = ..., lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `qf`: the F quantile function.

    >>> show(qf(0.9, 3, 20))
    [1] 2.380087
    """
    return critical_value(p, _f(df1, df2, ncp), lower_tail, log_p)


@r_function("ptukey")
def ptukey(
    q: Any, nmeans: Any, df: Any, nranges: Any = 1, lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `ptukey`: the studentized range distribution function.

    >>> show(ptukey(3.5, 3, 20))
    [1] 0.9441082
    """
    return probability(q, (StudentizedRange, nmeans, df, nranges), lower_tail, log_p)


@r_function("qtukey")
def qtukey(
    p: Any, nmeans: Any, df: Any, nranges: Any = 1, lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `qtukey`: the studentized range quantile function.

    >>> show(qtukey(0.9, 3, 20))
    [1] 3.07748
    """
    return quantile(p, (StudentizedRange, nmeans, df, nranges), lower_tail, log_p)
