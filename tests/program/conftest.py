import sys

import pytest


@pytest.fixture
def home(tmp_path):
    return tmp_path / "h\u00f4me with spaces"


@pytest.fixture
def posix():
    if sys.platform == "win32":
        pytest.skip("needs pseudo-terminals and signals")
