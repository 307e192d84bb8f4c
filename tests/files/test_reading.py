import csv
import gzip
import io
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlike import *
from rlike.files.cells import Cells
from rlike.files.decimals import read_as_r, read_one

SAVED = Path(__file__).parents[2] / "golden" / "files" / "files"
CLEAN = "site,depth\nMühle,1.5\nPond,2\n"


def tidy_csv(file, **options):
    return readr.read_csv(file, show_col_types=False, **options)


@pytest.mark.parametrize("read", [read_csv, tidy_csv])
@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n" + CLEAN.replace("\n", "\n\n"),
        CLEAN.rstrip(),
    ],
)
def test_the_way_a_file_was_saved_makes_no_difference(read, text):
    assert read(io.BytesIO(text.encode())).equals(read(io.BytesIO(CLEAN.encode())))


@pytest.mark.parametrize("read", [read_csv, tidy_csv])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a;b\n1,5;2\n3;4\n", "separated by semicolons"),
        (b"a\tb\n1\t2\n", "separated by tabs"),
        (b"Depths\nsite,depth\nPond,2\n", "title above the header. Use skip=1"),
        (b"Depths,,\n,,\na,b,c\n1,2,3\n", "Use skip=2"),
        (b"sep=;\na;b\n1;2\n", "tells Excel the separator. Use skip=1 and"),
        (b"PK\x03\x04\xff", "read a workbook with read_excel"),
        (CLEAN.encode("cp1252"), "line 2 of the file is not valid utf-8"),
        ("a,b\n1,2\n".encode("utf-16-le"), "nul bytes"),
        (b'a,b\n1,"x\n2,y\n', "from line 2 is never closed"),
    ],
)
def test_garbage_is_refused_with_its_cause(read, content, message):
    with pytest.raises(RError, match=message):
        read(io.BytesIO(content))


def test_one_column_with_row_names_is_not_taken_for_a_title():
    assert list(rownames(read_csv(text="x\noak,1\nash,2"))) == ["oak", "ash"]
    assert list(read_csv(text='"","x"\n"1","none"\n"2","3"').r.x) == ["none", "3"]


def test_a_long_line_wraps_as_in_r_but_warns():
    with pytest.warns(RWarning, match="line 7 has more than 2 fields"):
        assert list(read_csv(text="a,b\n" + "1,2\n" * 5 + "3,4,5").r.a)[-2:] == [3, 5]


def test_compressed_files_and_near_names(tmp_path):
    (tmp_path / "depths.csv.gz").write_bytes(gzip.compress(CLEAN.encode()))
    assert read_csv(tmp_path / "depths.csv.gz").equals(read_csv(text=CLEAN))
    with pytest.raises(OSError, match=r"Did you mean 'depths\.csv\.gz'"):
        read_csv(tmp_path / "depth.csv.gz")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: read_csv(text=CLEAN, index_col=0), "unsupported argument 'index_col'"),
        (lambda: read_csv(text=CLEAN, colClasses="numeric"), "got 'Mühle'"),
        (lambda: read_table(text="1 2\n3"), "line 2 did not have 2 elements"),
        (lambda: tidy_csv("t\n10:30\n"), "times without dates"),
        (lambda: readRDS(SAVED / "lab.RData"), r"with load\(\)"),
        (lambda: readRDS(SAVED / "clinic.csv"), "not one that R saved"),
        (lambda: read_excel(SAVED / "clinic.csv"), "not a workbook"),
        (lambda: read_excel(SAVED / "field.xlsx", "plot"), "Did you mean 'plots'"),
        (lambda: with_(None, "read.csv('x')"), "read.csv"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(RError, match=message):
        call()


def test_a_locale_refuses_to_print_as_less_than_r_does():
    with pytest.raises(RError, match="cannot be printed"):
        show(readr.locale())


def test_load_into_a_dict():
    objects = {}
    assert list(load(SAVED / "lab.RData", envir=objects)) == list(objects)
    assert "growth" in objects
    assert "growth" not in globals()


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "out.csv").write_text("old")
    with pytest.raises(RError, match="cannot write '北'"):
        write_csv(data_frame(x="北"), path, fileEncoding="latin1")
    assert path.read_text() == "old"


@given(st.lists(st.tuples(*[st.text('ab," \n北', max_size=9)] * 2), min_size=1, max_size=120))
def test_quoted_text_survives(rows):
    csv.writer(out := io.StringIO()).writerows([("p", "q"), *rows])
    found = read_csv(text=out.getvalue(), colClasses="character")
    assert list(zip(found["p"], found["q"])) == rows


@given(st.lists(st.from_regex(r"-?[0-9]{1,9}(\.[0-9]{0,10})?(e-?[0-9]{1,2})?", fullmatch=True)))
def test_whole_columns_and_single_cells_give_the_same_doubles(texts):
    found = read_as_r(Cells.from_texts(texts))
    assert found.valid.all()
    assert found.values.tolist() == [read_one(text) for text in texts]
    np.testing.assert_allclose(found.values, [float(text) for text in texts], rtol=3e-16)
