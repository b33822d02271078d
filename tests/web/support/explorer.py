"""Goes through the page's screens in any language. Each generator yields at every new one."""

from voicegame.language.intents import Intent, Topic
from voicegame.language.language import load_language
from voicegame_models.phrase import Phrase

_MENU = """() => {
    const kind = document.querySelector("#question").className;
    const offers = [...document.querySelectorAll("#options button")].map((button) => ({
        label: button.firstChild.textContent,
        leads_on: button.matches(".further") || button.lastChild.textContent !== "",
        is_way_out: button.matches(".way-out"),
    }));
    const heading = kind === "question" ? "#prompt" : "#menu-title";
    const title = document.querySelector(heading).textContent;
    const passage = document.querySelector(".passage")?.textContent.slice(0, 25) ?? "";
    return { kind, offers, title, passage };
}"""
_PRESS = """(label) => [...document.querySelectorAll("#options .label")]
    .find((each) => each.textContent === label)?.parentElement.click()"""


class Explorer:
    """It presses buttons without aiming, since `misfits` checks that each can be hit."""

    def __init__(self, player, code):
        self._player, self._page, self._language = player, player.page, load_language(code)
        self._seen = set()

    def says(self, message, **given):
        return self._language.render(Phrase(message, **given))

    def command(self, intent):
        """Types the language's own example of it."""
        entries = (entry for topic in Topic for entry in self._language.listed(topic))
        example = next(entry.example for entry in entries if entry.command.intent is intent)
        self._await_reply(lambda: self._player.type(example))

    def press(self, selector):
        self._await_reply(lambda: self._page.dispatch_event(selector, "click"))

    def take(self, label):
        self._await_reply(lambda: self._page.evaluate(_PRESS, label))

    def back(self):
        self._await_reply(lambda: self._page.evaluate("history.back()"))

    @property
    def menu(self):
        return self._page.evaluate(_MENU)

    def here(self, name):
        menu = self.menu
        labels = tuple(offer["label"] for offer in menu["offers"])
        # Two short questions with the same answers are screens of one kind.
        kind = (
            labels,
            len(menu["title"]) // 40,
            menu["passage"],
            self._page.get_attribute("#game", "class"),
        )
        if kind not in self._seen:
            self._seen.add(kind)
            yield name

    def every_offer(self, reopen, name, leave_out=(), path=()):
        """Of the menu that `reopen` opens. Further in, those that lead on or have a value."""
        yield from self.here(" > ".join((name, *path)))
        for offer in self.menu["offers"]:
            label = offer["label"]
            if offer["is_way_out"] or label in leave_out or (path and not offer["leads_on"]):
                continue
            if not self._offers(label):
                reopen()
                for step in path:
                    self.take(step)
            if not self._offers(label):
                continue  # An earlier offer took it away.
            before = self.menu
            self.take(label)
            if self.menu["title"] == before["title"] or self.menu["kind"] not in (
                "list",
                "question",
            ):
                yield from self.here(" > ".join((name, *path, label)))
                continue
            yield from self.every_offer(reopen, name, leave_out, (*path, label))
            if self.menu["kind"] in ("list", "question"):
                self.back()

    def close_all(self):
        while self.menu["kind"] in ("list", "question"):
            self.back()

    def panel(self, name):
        self._page.dispatch_event(f"#{name}-button", "click")
        yield name
        self._page.evaluate("history.back()")
        self._page.wait_for_selector(f"#{name}", state="hidden")
        self._page.wait_for_function("history.state?.inFront")

    def _offers(self, label):
        return any(offer["label"] == label for offer in self.menu["offers"])

    def _await_reply(self, action):
        before = self._player.probe("logged")
        action()
        self._player.until(
            lambda: self._player.probe(f"logged > {before} && history.state?.inFront")
        )


def at_a_table(explorer):
    """From the player's turn, with a first card that asks for a choice."""

    def reopen():
        explorer.close_all()
        explorer.press("#options-button")

    yield "turn"
    explorer.press("#cards:not(.settling) button")
    yield "choice"
    explorer.back()
    yield from explorer.panel("transcript")
    reopen()
    elsewhere = [explorer.says("menu-item", item=item) for item in ("menu", "settings", "pause")]
    yield from explorer.every_offer(reopen, "options", elsewhere)
    explorer.close_all()
    explorer.command(Intent.PAUSE)
    yield "paused"


def in_the_menus(explorer):
    def reopen():
        explorer.close_all()
        explorer.press("#menu")
        if explorer.menu["kind"] == "question":
            explorer.take(explorer.says("common-yes"))

    def reopen_more():
        reopen()
        explorer.take(explorer.says("menu-more"))

    reopen()
    yield from explorer.every_offer(reopen, "menu")
    reopen_more()
    yield from explorer.every_offer(reopen_more, "more")
    reopen()
    explorer.command(Intent.TUTORIAL)
    explorer.command(Intent.LESSONS)
    yield "lessons"
    explorer.take([offer["label"] for offer in explorer.menu["offers"]][-2])
    yield "last lesson"
    reopen()


def at_the_end(explorer):
    explorer.command(Intent.NEW_GAME)
    while explorer.menu["kind"] == "question":
        explorer.take(explorer.menu["offers"][0]["label"])
    explorer.command(Intent.RESIGN)
    explorer.take(explorer.says("common-yes"))
    yield "end"
    explorer.press("#menu")


def in_company(explorer, player):
    explorer.command(Intent.HOST)
    player.page.wait_for_selector("#code")
    yield from explorer.panel("invite")
    yield from explorer.every_offer(explorer.close_all, "lobby")
