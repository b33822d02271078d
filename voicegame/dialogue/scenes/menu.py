"""The main menu."""

from voicegame.dialogue.question import Question
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scene import Place, Scene
from voicegame.dialogue.scenes import download
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Topic
from voicegame_models.phrase import Argument, Phrase

_USUAL = (
    *(Intent.NEW_GAME, Intent.PLAY_OFFLINE, Intent.PLAY_ONLINE),
    *(Intent.TUTORIAL, Intent.SETTINGS),
)
_RARELY_WANTED = (
    *(Intent.STATISTICS, Intent.RULES, Intent.SOUNDS, Intent.KEYS),
    *(Intent.DOCTOR, Intent.LAUNCHER),
)


class Menu(Scene):
    place = Place.MENU
    topics = frozenset({Topic.MENU})

    def __init__(self, session: Session) -> None:
        self.session = session
        self.refresh()

    def open(self) -> None:
        self.refresh()
        self.session.say(self.position())

    def position(self) -> Argument:
        return self.menu.text if self.menu else ""

    def help(self) -> Argument:
        return self.position(), Phrase("menu-help", rest=_quoted(self._offered(*_RARELY_WANTED)))

    def reminder(self) -> Argument:
        return Phrase("menu-reminder")

    def refresh(self) -> None:
        session, saves = self.session, len(self.session.memory.saves)
        items = [Intent.CONTINUE, Intent.OLDER_GAME][:saves] + list(_USUAL)
        items += [Intent.IMPROVE] * download.worth_offering(session)
        options = tuple(
            session.option(Phrase("common-label", words=_name(intent)), Command(intent))
            for intent in self._offered(*items, *_RARELY_WANTED, Intent.QUIT)
        )
        said = _quoted(self._offered(*items, Intent.QUIT))
        self.menu = Question(Phrase("menu-main", items=said), options)

    def _offered(self, *intents: Intent) -> list[Intent]:
        return [intent for intent in intents if self.session.can(Command(intent))]


def open_menu(session: Session, announce_save: bool = True) -> None:
    if announce_save and session.game_is_saved:
        session.say(Phrase("game-saved"))
    menu = Menu(session)
    session.enter(menu)
    menu.open()


def step_into_menu(session: Session) -> None:
    """Without a word, for a question that belongs to the menu."""
    if session.scene.place is not Place.MENU:
        session.enter(Menu(session))


@handles(Intent.MENU, Intent.BACK)
def _menu(session: Session, _: Command) -> None:
    session.confirm(Phrase("menu-step-away"), lambda: open_menu(session), session.scene.shared)


@handles(Intent.PAUSE, at=Menu, when=lambda menu, _: not menu.session.question)
def _nothing_to_pause(menu: Menu, _: Command) -> None:
    menu.open()


def _name(intent: Intent) -> Phrase:
    return Phrase("menu-item", item=intent.key)


def _quoted(intents: list[Intent]) -> tuple[Phrase, ...]:
    return tuple(Phrase("common-quoted", words=_name(intent)) for intent in intents)
