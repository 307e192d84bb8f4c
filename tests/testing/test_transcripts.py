import pytest

from rlike.testing import compare_text

OUTPUT = "\n       Df  AIC\n+ wt    1 73.2\n<none>    115  \nSignif. codes:  0 ‘***’\n\n[1] 2\n"

CONSOLE = """\
> library(MASS)

Attaching package: 'MASS'
> step(fit,
+   trace = 1)

       Df  AIC
+ wt    1 73.2
<none>    115
Signif. codes:  0 '***'

Warning message:
In step(fit) : something
> # a comment
>
> 1 + 1
[1] 2
> """

BATCH = f"\nR version 4.5.3\nType 'q()' to quit R.\n\n{CONSOLE}\n> proc.time()\n user\n 0.1\n"

KNITR = """\
Some prose.

``` r
## a comment in the code
step(fit)
```

```
## Warning in step(fit): something
## that wraps
```

```
## The following object is masked from 'package:base':
##
##     as.Date
```

```
##
##        Df  AIC
## + wt    1 73.2
## <none>    115
## Signif. codes:  0 '***'
```

1 + 1
## [1] 2
"""

SAVED = {
    "console": CONSOLE,
    "batch": BATCH,
    "knitr": KNITR,
    "reprex": KNITR.replace("##", "#>"),
    "crlf": OUTPUT.replace("\n", "\r\n"),
    "console with crlf": CONSOLE.replace("\n", "\r\n"),
    "straight quotes": OUTPUT.replace("‘", "'").replace("’", "'"),
}


@pytest.mark.parametrize("form", SAVED)
def test_transcript_compares_as_clean_output_does(form):
    assert compare_text(OUTPUT, SAVED[form]).differences == []
    (difference,) = compare_text(OUTPUT.replace("73.2", "99.9"), SAVED[form]).differences
    assert "73.2" in SAVED[form].split("\n")[difference.expected[0].number - 1]


@pytest.mark.parametrize("line", ["## Results", "> quoted"])
def test_output_that_only_looks_like_a_transcript_is_compared_whole(line):
    assert compare_text(f"{line}\n[1] 1\n", f"{line}\n[1] 2\n").rejected
    assert not compare_text(f"{line}\n[1] 1\n", f"{line}\r\n[1] 1").rejected
