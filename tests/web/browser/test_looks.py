"""The page's weight and colours."""

import itertools
import re

from voicegame.web.serving.parts import PAGE


def test_the_first_screen_is_small_and_all_from_this_server(server, visit):
    player = visit()
    sizes = "performance.getEntries().map((entry) => entry.transferSize ?? 0)"
    assert 10_000 < sum(player.page.evaluate(sizes)) < 150_000
    player.start().button("The game").wait_for()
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
