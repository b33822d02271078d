"""Someone at the page, in real Chromium."""

import os
import re
import shutil
from pathlib import Path

from tests.support.program import PATIENCE, wait_for
from tests.web.support.wide_font import wide_font_script

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}}
DESKTOP = {"viewport": {"width": 1280, "height": 760}}
# The first two cost a second of processor time for each window. This list replaces Playwright's.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,PreconnectToSearch,Translate"
)
_QUIET = [
    f"--disable-features={_UNWANTED}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
    # This name stands for a phone's view of the server: not localhost, and not https.
    "--host-resolver-rules=MAP cards.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_browser():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
    names += (
        os.path.expandvars(r"%ProgramFiles%\Google\Chrome\Application\chrome.exe"),
        os.path.expandvars(r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe"),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    )
    return os.environ.get("NINETY_NINE_BROWSER") or next(filter(None, map(shutil.which, names)), "")


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_browser(), args=[*_QUIET, *flags])


class Player:
    def __init__(self, context, url, secret=""):
        self.faults, self.requested, self._read_to = [], [], {}
        self.page = page = context.new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.add_init_script(path=Path(__file__).with_name("probe.js"))
        page.add_init_script(wide_font_script())
        if secret:
            page.add_init_script(f"if (location.host) localStorage.setItem('secret', '{secret}')")
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_violation)
        page.on("request", lambda request: self.requested.append(request.url))
        page.goto(url)

    def start(self):
        self._read_to.clear()
        self.page.locator("#start").click()
        return self

    def become(self, secret):
        """Another visitor, in the same window."""
        self.page.context.clear_cookies()
        self.page.evaluate("(secret) => localStorage.setItem('secret', secret)", secret)
        self.page.reload()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, *names):
        for name in names:
            self.button(name).tap()
        return self

    def pick(self, name):
        """From the list behind "Table options"."""
        self.page.locator("#options-button").tap()
        self.page.locator(".list #options").get_by_role("button", name=name, exact=True).tap()
        return self

    def type(self, text):
        field = self.page.get_by_role("textbox")
        field.fill(text)
        field.press("Enter")

    def probe(self, name):
        return self.page.evaluate(f"probe.{name}")

    def hears(self, pattern):
        """From the screen reader. Reads on from the end of the last match."""
        return self._expect("announced", pattern)

    def is_told(self, pattern):
        """By the device's voice."""
        return self._expect("spoken.map((line) => line.text)", pattern)

    def until(self, condition):
        return wait_for(condition, lambda: self.page.locator("body").aria_snapshot())

    def labels(self, selector):
        read = "(all) => all.map((each) => each.ariaLabel ?? each.textContent)"
        return self.page.eval_on_selector_all(selector, read)

    def misfits(self):
        return self.page.evaluate(Path(__file__).with_name("misfits.js").read_text())

    @property
    def cards(self):
        return self.labels("#cards button")

    @property
    def options(self):
        return self.labels("#options button")

    @property
    def seats(self):
        return self.labels("#players .overlaid")

    @property
    def total(self):
        return int(self.page.text_content("#total"))

    @property
    def focused(self):
        """The name of the focused element, which is empty if the focus is lost."""
        name = "(at) => at.matches(':focus') ? at.ariaLabel ?? at.textContent : ''"
        return self.page.evaluate(f"({name})(document.activeElement)")

    def _expect(self, source, pattern):
        def said():
            return "\n".join(self.probe(source))

        def found():
            return re.compile(pattern).search(said(), self._read_to.get(source, 0))

        match = wait_for(found, lambda: f"{pattern}\n{said()}\n{self.faults}")
        self._read_to[source] = match.end()
        return match

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)
