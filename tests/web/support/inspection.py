"""What a player with some sight would find wrong on a screen, at each size."""

from axe_playwright_python.sync_playwright import Axe

# Width, height and the size of text. The second is 1280 by 1024 at 400%.
_VIEWS = ((568, 320, 16), (320, 256, 16), (360, 640, 32), (320, 568, 16))
_DESKTOP_VIEW = (1280, 760, 16)
_EVERY_RULE = {
    "rules": {"color-contrast-enhanced": {"enabled": True}, "target-size": {"enabled": True}}
}
_SHAPE = """[...document.querySelectorAll("#game, #question, #options, .panel")]
    .map((each) => each.className.replace(/ ?settling/, "") + each.hidden).join()"""
_UNMARKED_FOCUS = """() => {
    const focused = document.activeElement, style = getComputedStyle(focused);
    const { top, bottom } = focused.getBoundingClientRect();
    const marked = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2;
    const shows = marked && bottom > 0 && top < innerHeight;
    // Tab never lands on a heading. The page puts the focus there when a new menu arrives.
    return shows || focused === document.body || focused.matches("h1, h2") ? "" : focused.outerHTML;
}"""


def faults_on(screens, player, thorough=False):
    """`screens` yields a name at each. If `thorough`, each new layout also meets Tab and axe."""
    page, shapes = player.page, set()
    browser = page.context.new_cdp_session(page)
    for screen in screens:
        is_new_shape = (shape := page.evaluate(_SHAPE)) not in shapes
        shapes.add(shape)
        for width, height, text in (_DESKTOP_VIEW,) * is_new_shape + _VIEWS:
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            page.set_viewport_size({"width": width, "height": height})
            yield from (f"{screen} at {width}x{height}: {fault}" for fault in player.misfits())
        if is_new_shape and thorough:
            yield from (f"{screen}: {fault}" for fault in _faults_of_access(page))


def _faults_of_access(page):
    for _ in range(page.locator("button:visible, input:visible").count() + 2):
        page.keyboard.press("Tab")
        if fault := page.evaluate(_UNMARKED_FOCUS):
            yield f"no focus shows on {fault}"
    if (results := Axe().run(page, options=_EVERY_RULE)).violations_count:
        yield results.generate_report()
