"""The static site's tests build it first, so they run only under CI, or when named."""

import os
from pathlib import Path

import pytest

from tests.site.support import Phone, StaticHost
from tests.web.conftest import browser, closing, playwright  # noqa: F401

_HERE = Path(__file__).parent


def pytest_ignore_collect(config):
    named = any(Path(given.split("::")[0]).resolve().is_relative_to(_HERE) for given in config.args)
    return None if named or os.environ.get("CI") else True


@pytest.fixture(scope="session")
def site_files():
    from static_site.build import build

    return build()


@pytest.fixture
def host(site_files, closing):  # noqa: F811
    return closing(StaticHost(site_files))


@pytest.fixture
def phone(host, browser, closing):  # noqa: F811
    """Gives a browser profile. A script's error, or a request to another site, fails the test."""
    phones = []

    def new_phone(using=browser, **options):
        phones.append(closing(Phone(using, host.url, **options)))
        return phones[-1]

    yield new_phone
    assert [fault for each in phones for fault in each.faults] == []
