import nbformat
import pytest

from rlike import RError
from rlike.port.notebook import port_document

DOCUMENT = """---
title: "Lab 1"
output: html_document
---

```{r setup, include=FALSE}
knitr::opts_chunk$set(echo = FALSE)
my.cars <- head(cars, 5)
```

The *fit*, of `r nrow(my.cars)` cars:

```{r}
#| echo: true
# a line
lm(dist ~ speed, my.cars)
```

````
```{r}
shown, not run
```
````

```{r, eval=FALSE}
not R at all (
```

```{r}
gam(1)
```
"""


@pytest.fixture(scope="module")
def port():
    return port_document(DOCUMENT)


def test_prose_and_chunks_become_cells(port):
    notebook = nbformat.reads(port.text, 4)
    nbformat.validate(notebook)
    prose = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
    assert prose[:2] == ["# Lab 1", "The *fit*, of `r nrow(my.cars)` cars:"]
    assert "shown, not run" in prose[2]
    assert prose[3] == "```r\nnot R at all (\n```"
    tags = [cell.metadata.get("tags") for cell in notebook.cells if cell.cell_type == "code"]
    assert tags == [None, ["remove-cell"], None, ["remove-input"]]


def test_the_cells_share_their_variables(port, capsys):
    cells = [cell.source for cell in nbformat.reads(port.text, 4).cells if cell.cell_type == "code"]
    exec("\n".join(cells[:-1]), {})
    assert "lm(formula = dist ~ speed, data = my.cars)" in capsys.readouterr().out


def test_problems_have_the_documents_line_numbers(port):
    assert [problem.line for problem in port.problems] == [11, 30]
    assert (port.translated, port.statements) == (3, 5)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Text\n```{r}\n1\n", "line 2 is never closed"),
        ("Text\n\n```{r}\n1 2\n```\n", "line 4, column 3"),
    ],
)
def test_a_broken_document_is_refused(text, problem):
    with pytest.raises(RError, match=problem):
        port_document(text)


def code_cells(port):
    return [cell for cell in nbformat.reads(port.text, 4).cells if cell.cell_type == "code"]


def test_a_caption_that_looks_like_an_option_is_none():
    port = port_document('```{r, fig.cap="eval=FALSE", error=TRUE}\nx <- 1\n```\n')
    assert [(cell.source, cell.metadata.tags) for cell in code_cells(port)] == [
        ("x = 1", ["raises-exception"])
    ]


def test_the_front_matter_can_keep_chunks_from_running():
    chunks = "```{r}\nx <- 1\n```\n```{r}\n#| eval: true\ny <- 2\n```\n"
    port = port_document(f"---\nexecute:\n  eval: false\n---\n{chunks}")
    assert [cell.source.splitlines()[-1] for cell in code_cells(port)] == ["y = 2"]


@pytest.mark.parametrize("options", ["eval=slow", "eval=1>2", 'child="part.Rmd"'])
def test_a_chunk_that_knitr_alone_could_settle_is_reported(options):
    port = port_document(f"Text\n```{{r, {options}}}\nx <- 1\n```\n")
    assert (code_cells(port), port.translated, port.statements) == ([], 0, 1)
    assert [line for line, _ in port.problems] == [2]


def test_a_chunk_in_a_block_quote_is_reported():
    (problem,) = port_document("Hint:\n\n> ```{r}\n> 1 + 1\n> ```\n").problems
    assert (problem.line, "block quote" in problem.reason) == (3, True)
