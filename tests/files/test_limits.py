import functools
import gzip
import io
import struct
import threading
import zipfile
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

import rlike
from rlike import *
from rlike.errors import LimitError
from rlike.files import source

RDS_START = b"X\n" + struct.pack(">3i", 2, 0x040503, 0x020300)


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr(source, "MAX_UNPACKED_BYTES", 10_000)


@pytest.mark.parametrize("read", [read_csv, readr.read_csv, readRDS, load])
def test_a_decompression_bomb_is_refused(read, small_limit):
    with pytest.raises(LimitError, match="unpacks to more than 10,000 bytes"):
        read(io.BytesIO(gzip.compress(b"1\n" * 6_000)))


def test_a_workbook_is_measured_before_it_is_unpacked(small_limit):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", " " * 20_000)
    with pytest.raises(LimitError):
        read_excel(io.BytesIO(data.getvalue()))


def test_a_bomb_cannot_hide_in_a_second_layer():
    with pytest.raises(RError, match="compressed twice"):
        readRDS(io.BytesIO(gzip.compress(gzip.compress(RDS_START))))


def test_deep_nesting_is_refused():
    lists = struct.pack(">2i", 19, 1) * 5_000 + struct.pack(">i", 254)
    with pytest.raises(LimitError, match="nested too deeply"):
        readRDS(io.BytesIO(RDS_START + lists))


def test_a_saved_call_is_not_run():
    symbol = struct.pack(">3i", 1, 0x40009, 4) + b"quit"
    with pytest.raises(RError, match="a call cannot be read"):
        readRDS(io.BytesIO(RDS_START + struct.pack(">i", 6) + symbol + struct.pack(">i", 254)))


def test_what_cannot_be_saved_leaves_the_old_file(tmp_path):
    (path := tmp_path / "kept.rds").write_text("old")
    for x in (lm("dist ~ speed", data("cars")), group_by(data("cars"), "speed")):
        with pytest.raises(RError, match="cannot be saved"):
            saveRDS({"x": x}, path)
    assert path.read_text() == "old"


def test_an_address_reads_as_a_path_does(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    write_csv(data("cars"), tmp_path / "cars.csv", row_names=False)
    saveRDS(data("cars"), tmp_path / "cars.rds")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        address = f"http://127.0.0.1:{server.server_port}"
        try:
            assert read_csv(f"{address}/cars.csv").equals(read_csv(tmp_path / "cars.csv"))
            assert identical(readRDS(f"{address}/cars.rds?raw=true"), data("cars"))
            with pytest.raises(RError, match=r"cannot open file .*404"):
                read_csv(f"{address}/absent.csv")
        finally:
            server.shutdown()


@pytest.mark.parametrize(("values", "lost"), [([1.5, 2.5, 3.5], 8), (range(3), 4)])
def test_an_uncompressed_file_cut_inside_its_last_vector_is_refused(tmp_path, values, lost):
    path = tmp_path / "cut.rds"
    rlike.saveRDS(values, path)
    whole = gzip.decompress(path.read_bytes())
    path.write_bytes(whole)
    assert len(rlike.readRDS(path)) == 3
    path.write_bytes(whole[:-lost])
    with pytest.raises(rlike.RError, match="damaged"):
        rlike.readRDS(path)


def test_a_factor_whose_codes_have_no_level_is_refused(tmp_path):
    saveRDS(factor(c("a", "b")), path := tmp_path / "factor.rds")
    codes, damaged = struct.pack(">3i", 2, 1, 2), struct.pack(">3i", 2, 1, 3)
    path.write_bytes(gzip.decompress(path.read_bytes()).replace(codes, damaged))
    with pytest.raises(RError, match="damaged"):
        readRDS(path)
