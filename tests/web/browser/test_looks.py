"""Every screen, for players with some sight."""

import itertools
import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.web.support.player import DESKTOP, SMALLEST
from voicegame.web.serving.files import PAGE

ZOOMED = {"viewport": {"width": 320, "height": 256}}  # 1280 by 1024, at 400%.
EVERY_RULE = {
    "rules": {"color-contrast-enhanced": {"enabled": True}, "target-size": {"enabled": True}}
}


def screens(player):
    """Yields at each kind of screen."""
    yield "start"
    player.start().hears("Your turn")
    yield "game"
    player.type("ace")
    player.hears("Plus 1 for")
    yield "choice"
    player.type("settings")
    player.hears("Settings")
    yield "list"
    player.button("Transcript").click()
    yield "transcript"
    player.type("menu")
    player.hears("Menu:")
    yield "menu"
    player.type("host a table")
    player.button("Invite").wait_for()
    yield "lobby"
    player.button("Invite").click()
    yield "invitation"
    player.button("Invite").click()
    for line in "add a bot", "start":
        player.type(line)
    player.button("Table options").click()
    yield "options"
    player.button("Leave the table").click()
    player.button("Yes").click()
    player.hears("Menu:")
    player.type("tutorial")
    player.hears("Lesson 1")
    yield "lesson"


@pytest.mark.parametrize(
    ("device", "colours"),
    [(SMALLEST, {"color_scheme": "dark"}), (DESKTOP, {"color_scheme": "light"})],
)
def test_no_screen_has_an_axe_violation_or_needs_scrolling(server, visit, device, colours):
    secret = server.in_game(bots=5, name="Ann")
    player = visit(secret, device=device, reduced_motion="reduce", **colours)
    for screen in screens(player):
        results = Axe().run(player.page, options=EVERY_RULE)
        assert results.violations_count == 0, f"{screen}: {results.generate_report()}"
        assert player.misfits() == [], screen
        assert player.page.evaluate("document.getAnimations().length") == 0


def test_at_400_percent_in_forced_colours_it_scrolls_only_down(server, visit):
    secret = server.in_game(bots=5, name="Ann")
    player = visit(secret, device=ZOOMED, forced_colors="active", reduced_motion="reduce")
    for screen in screens(player):
        assert player.misfits(scrolls=True) == [], screen


def test_the_first_screen_is_small_and_all_from_this_server(server, visit):
    player = visit()
    sizes = "performance.getEntries().map((entry) => entry.transferSize ?? 0)"
    assert 10_000 < sum(player.page.evaluate(sizes)) < 150_000
    player.start().button("The game").wait_for()
    assert Axe().run(player.page, options=EVERY_RULE).violations_count == 0
    assert all(url.startswith(server.url) for url in player.requested)
    browser = player.page.context.new_cdp_session(player.page)
    assert browser.send("Page.getAppManifest")["errors"] == []


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (0, 2, 4)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_ink_has_a_contrast_of_seven_to_one():
    """axe cannot judge text on the felt, which is a gradient."""
    themes = (PAGE / "styles/theme.css").read_text().split("prefers-color-scheme: light")
    dark, light = (dict(re.findall(r"--([\w-]+): #(\w{6});", theme)) for theme in themes)
    pairs = [
        *itertools.product(("ink", "accent"), ("rail", "felt", "felt-lit", "raised")),
        *itertools.product(("black-suit", "red-suit"), ("paper",)),
        ("on-accent", "accent"),
    ]
    for colours, pair in itertools.product((dark, dark | light), pairs):
        darker, lighter = sorted(luminance(colours[name]) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 7, pair
