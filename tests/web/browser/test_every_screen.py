"""Every kind of screen that can be reached, in each language, in a wide font and at each size."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.web.support import explorer as ways
from tests.web.support.explorer import Explorer
from tests.web.support.player import SMALLEST

# Width, height and the size of text. The third is 1280 by 1024 at 400%.
VIEWS = ((568, 320, 16), (320, 256, 16), (360, 640, 32), (320, 568, 16))
DESKTOP_VIEW = (1280, 760, 16)
EVERY_RULE = {
    "rules": {"color-contrast-enhanced": {"enabled": True}, "target-size": {"enabled": True}}
}
SHAPE = """[...document.querySelectorAll("#game, #question, #options, .panel")]
    .map((each) => each.className + each.hidden).join()"""
UNMARKED_FOCUS = """() => {
    const focused = document.activeElement, style = getComputedStyle(focused);
    const { top, bottom } = focused.getBoundingClientRect();
    const marked = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2;
    const shows = marked && bottom > 0 && top < innerHeight;
    return shows || focused === document.body ? "" : focused.outerHTML;
}"""


def every_screen(player, code):
    explorer = Explorer(player, code)
    yield "start"
    player.start().until(lambda: player.cards)
    yield from ways.at_a_table(explorer)
    yield from ways.in_the_menus(explorer)
    yield from ways.at_the_end(explorer)
    yield from ways.in_company(explorer, player)


def faults_of_focus(page):
    for _ in range(page.locator("button:visible, input:visible").count() + 2):
        page.keyboard.press("Tab")
        if fault := page.evaluate(UNMARKED_FOCUS):
            yield f"no focus shows on {fault}"


@pytest.mark.parametrize("code", ["en", "es", "fr", "hi"])
def test_nothing_is_cut_off_covered_or_out_of_reach(server, visit, code):
    secret = server.in_game("AS JD 10C", bots=5, name="Maximiliana Wolfgang", language=code)
    scheme = "light" if code == "es" else "dark"
    player = visit(secret, device=SMALLEST, reduced_motion="reduce", color_scheme=scheme)
    page, faults, shapes, names = player.page, [], set(), []
    browser = page.context.new_cdp_session(page)
    for screen in every_screen(player, code):
        names.append(screen)
        is_new_shape = (shape := page.evaluate(SHAPE)) not in shapes
        shapes.add(shape)
        for width, height, text in (DESKTOP_VIEW,) * is_new_shape + VIEWS:
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            page.set_viewport_size({"width": width, "height": height})
            faults += [f"{screen} at {width}x{height}: {fault}" for fault in player.misfits()]
        if is_new_shape and code == "en":
            faults += [f"{screen}: {fault}" for fault in faults_of_focus(page)]
            if (results := Axe().run(page, options=EVERY_RULE)).violations_count:
                faults.append(f"{screen}: {results.generate_report()}")
    assert not faults, "\n".join(faults)
    assert len(names) > 30, names
