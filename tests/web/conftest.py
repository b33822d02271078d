import os
from contextlib import ExitStack

import pytest

from tests.web.support.bare_page import BarePage
from tests.web.support.player import PHONE, Player, find_browser, launch
from tests.web.support.server import WebServer


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Shared, since visitors cannot affect one another."""
    options = ("--allow-origin", "https://cards.test")
    with WebServer(tmp_path_factory.mktemp("web"), *options, NINETY_NINE_MODELS="") as running:
        yield running
        assert "Traceback" not in running.output and "failed" not in running.output


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def bare(server, closing):
    return lambda secret, at=server, **options: closing(BarePage(at, secret, **options))


@pytest.fixture(scope="module")
def playwright():
    """Not for longer, since it keeps an event loop running that other tests would trip on."""
    if not find_browser():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("Install Chromium, or name a browser like it in NINETY_NINE_BROWSER.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def browser(playwright):
    with launch(playwright) as running:
        yield running


@pytest.fixture
def visit(server, browser, closing):
    """Opens the page. Any script error or breach of the security policy fails the test."""
    players = []

    def open_page(secret="", url=server.url, device=PHONE, using=browser, **options):
        context = closing(using.new_context(**{"service_workers": "block", **device, **options}))
        players.append(Player(context, url, secret))
        return players[-1]

    yield open_page
    assert [fault for player in players for fault in player.faults] == []
