"""Goes through the page's screens by taps, in any language and on either host.

Each generator yields a name at every new screen.
"""

from voicegame.language.language import load_language
from voicegame_models.phrase import Phrase

_MENU = """() => {
    const kind = document.querySelector("#question").className;
    const offers = [...document.querySelectorAll("#options button")].map((button) => ({
        label: button.querySelector(".label").textContent,
        leads_on: button.matches(".further") || button.lastChild.textContent !== "",
        is_way_out: button.matches(".way-out"),
    }));
    const heading = kind === "question" ? "#prompt" : "#menu-title";
    const title = document.querySelector(heading).textContent;
    const passage = document.querySelector(".passage")?.textContent.slice(0, 25) ?? "";
    return { kind, offers, title, passage, layout: document.querySelector("#game").className };
}"""
_PRESS = """([selector, label]) => {
    const fitting = [...document.querySelectorAll(selector)]
        .find((each) => !label || each.textContent === label);
    if (!fitting) throw new Error(`No ${selector} ${label} in ${document.body.innerText}`);
    document.querySelector("#cards").classList.remove("settling");
    fitting.click();
}"""
_REPLIED = "(before) => probe.logged > before && history.state?.inFront"


class Explorer:
    """It presses buttons without aiming, since `misfits` checks that each can be hit."""

    def __init__(self, player, code):
        self.page, self._language = player.page, load_language(code)
        self._seen = set()

    def says(self, message, **given):
        return self._language.render(Phrase(message, **given))

    def item(self, name):
        return self.says("menu-item", item=name)

    def press(self, selector, label=""):
        self._await_reply(_PRESS, [selector, label])

    def take(self, *labels):
        for label in labels:
            self.press("#options .label", label)

    def back(self):
        self._await_reply("history.back()")

    @property
    def menu(self):
        return self.page.evaluate(_MENU)

    @property
    def labels(self):
        return [offer["label"] for offer in self.menu["offers"]]

    @property
    def is_asked(self):
        return self.menu["kind"] in ("list", "question")

    def here(self, name):
        menu = self.menu
        labels = tuple(offer["label"] for offer in menu["offers"])
        # Two short questions with the same answers are screens of one kind.
        kind = labels, len(menu["title"]) // 40, menu["passage"], menu["layout"]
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
            if label not in self.labels:
                reopen()
                self.take(*path)
            if label not in self.labels:
                continue  # An earlier offer took it away.
            before = self.menu["title"]
            self.take(label)
            if self.menu["title"] == before or not self.is_asked:
                yield from self.here(" > ".join((name, *path, label)))
                continue
            yield from self.every_offer(reopen, name, leave_out, (*path, label))
            if self.is_asked:
                self.back()

    def close_all(self):
        while self.is_asked:
            self.back()

    def open_options(self):
        self.close_all()
        self.press("#options-button")

    def open_menu(self, *path):
        self.press("#menu")
        if self.menu["kind"] == "question":
            self.take(self.says("common-yes"))
        self.take(*path)

    def panel(self, name):
        self.page.dispatch_event(f"#{name}-button", "click")
        yield name
        self.page.dispatch_event(f"#{name}-button", "click")

    def _await_reply(self, script, argument=None):
        before = self.page.evaluate("probe.logged")
        self.page.evaluate(script, argument)
        self.page.wait_for_function(_REPLIED, arg=before)


def as_a_newcomer(explorer):
    """Ends at the menu, with the screen reader speaking."""
    yield "start"
    explorer.page.click("#start")
    explorer.page.wait_for_selector("#options button")
    if explorer.says("common-yes") in explorer.labels:
        yield "which language"
        explorer.take(explorer.says("common-yes"))
    yield "who speaks"
    explorer.take(explorer.says("first-my-reader"))
    yield "offer of lessons"
    explorer.take(explorer.says("common-no"))


def at_a_table(explorer):
    """From the player's turn. The first card must ask something."""
    yield "turn"
    explorer.press("#cards button")
    yield "choice"
    explorer.back()
    yield from explorer.panel("transcript")
    explorer.open_options()
    elsewhere = [explorer.item(name) for name in ("menu", "settings", "pause")]
    yield from explorer.every_offer(explorer.open_options, "options", elsewhere)
    explorer.open_options()
    explorer.take(explorer.item("pause"))
    yield "paused"


def in_the_menus(explorer):
    explorer.open_menu()
    more, challenges = explorer.says("menu-more"), explorer.says("menu-challenges")
    yield from explorer.every_offer(explorer.open_menu, "menu", [more, challenges])
    for label in more, challenges:

        def reopen(label=label):
            explorer.open_menu(label)

        reopen()
        yield from explorer.every_offer(reopen, label, [explorer.item("mistakes")])


def in_a_lesson(explorer):
    explorer.open_menu()
    if explorer.item("tutorial") not in explorer.labels:
        explorer.take(explorer.says("menu-more"))
    explorer.take(explorer.item("tutorial"))
    explorer.open_options()
    explorer.take(explorer.item("lessons"))
    yield "lessons"
    explorer.take(explorer.labels[-2])
    yield "last lesson"


def through_the_challenges(explorer):
    explorer.open_menu(explorer.says("menu-challenges"), explorer.item("puzzle"))
    yield "puzzle"
    explorer.press("#hint")
    yield "puzzle's answer"
    explorer.open_menu(explorer.says("menu-challenges"), explorer.item("daily"))
    while explorer.says("daily-share") not in explorer.labels:
        explorer.press("#options button" if explorer.is_asked else "#cards button")
    yield "end"
    explorer.take(explorer.item("review"))
    yield "review"


def in_company(explorer):
    def action(name):
        return explorer.says("table-action", action=name, on=True)

    explorer.open_menu(explorer.item("play_online"))
    explorer.take(explorer.labels[0])
    explorer.page.wait_for_selector("#code")
    yield "empty table"
    yield from explorer.panel("invite")
    explorer.take(explorer.says("table-choose-bot"))
    explorer.take(explorer.labels[0])
    leaving = [action("start"), explorer.says("table-choose-bot"), action("play_offline")]
    yield from explorer.every_offer(explorer.close_all, "lobby", leaving)
    explorer.take(action("start"))
    explorer.page.wait_for_selector("#cards.to-move")
    yield "online turn"
    explorer.open_options()
    yield "online options"
