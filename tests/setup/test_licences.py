"""The Windows download's index of licences, for the libraries that are installed here."""

from importlib.metadata import PathDistribution, distribution

import pytest

from windows.licences import entry


@pytest.mark.parametrize(
    ("name", "sources"),
    [
        ("certifi", ["certifi/python-certifi"]),
        ("zeroconf", ["python-zeroconf"]),
        ("soxr", ["python-soxr", "projects/soxr"]),
        ("soundfile", ["python-soundfile", "libsndfile-binaries"]),
    ],
)
def test_the_source_of_each_lgpl_and_mpl_part_is_named(name, sources):
    line = entry(distribution(name))
    assert [source for source in sources if source not in line] == []


def test_such_a_library_that_names_no_source_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: ear\nVersion: 1\nLicense-Expression: LGPL-2.1-only\n")
    with pytest.raises(SystemExit, match="ear does not say where its source is"):
        entry(PathDistribution(tmp_path))
