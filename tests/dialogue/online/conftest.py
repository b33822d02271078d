import pytest

from tests.dialogue.online.club import Club
from tests.online.conftest import pytest_pyfunc_call

__all__ = ["pytest_pyfunc_call"]


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path)
