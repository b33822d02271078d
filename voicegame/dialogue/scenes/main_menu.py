"""The main menu."""

from voicegame.dialogue.menus import Further, Menu, Offer
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scene import Place, Scene
from voicegame.dialogue.scenes import download
from voicegame.dialogue.scenes.lessons import find_lesson, lessons
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Topic
from voicegame_models.phrase import Argument, Phrase


class MainMenu(Scene):
    place = Place.MENU
    topics = frozenset({Topic.MENU})

    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def menu(self) -> Menu:
        session = self.session
        offers = (
            *session.offers(*[Intent.CONTINUE] * bool(session.memory.saves)),
            *session.offers(Intent.NEW_GAME, Intent.PLAY_OFFLINE, Intent.PLAY_ONLINE),
            self._tutorial(),
            *session.offers(Intent.SETTINGS),
            Offer(Phrase("menu-more"), Further(self._more), also=Phrase("menu-more.also")),
            *session.offers(Intent.QUIT),
        )
        return Menu(Phrase("menu-main"), offers)

    def position(self) -> Argument:
        return self.menu.read_out

    def help(self) -> Argument:
        return self.position(), Phrase("menu-help", by=self.session.manner.value)

    def reminder(self) -> Argument:
        return Phrase("menu-reminder", by=self.session.manner.value)

    def _tutorial(self) -> Offer:
        """Names the next lesson, once the course is begun."""
        session, command = self.session, Command(Intent.TUTORIAL)
        begun = session.memory.progress.lesson
        if not (begun and (place := find_lesson(begun))):
            return session.offers(Intent.TUTORIAL)[0]
        label = Phrase("menu-next-lesson", number=place + 1, title=lessons()[place].title)
        return session.offer(label, command)

    def _more(self) -> Menu:
        session = self.session
        wanted = [Intent.SAVES] * bool(session.memory.saves)
        wanted += [Intent.STATISTICS, Intent.RULES, Intent.HELP, Intent.SOUNDS, Intent.KEYS]
        wanted += [Intent.IMPROVE] * download.worth_offering(session)
        wanted += [Intent.DOCTOR, Intent.LAUNCHER]
        return Menu(Phrase("menu-more"), session.offers(*wanted), stays_open=True)


def open_menu(session: Session, announce_save: bool = True) -> None:
    if announce_save and session.game_is_saved:
        session.say(Phrase("game-saved"))
    session.enter(MainMenu(session))
    session.say(session.scene.position())


def step_into_menu(session: Session) -> None:
    """Without a word, for a question that belongs to the menu."""
    if session.scene.place is not Place.MENU:
        session.enter(MainMenu(session))


@handles(Intent.MENU, Intent.BACK)
def _menu(session: Session, _: Command) -> None:
    session.confirm(Phrase("menu-step-away"), lambda: open_menu(session), session.scene.shared)


@handles(Intent.PAUSE, at=MainMenu, when=lambda menu, _: not menu.session.question)
def _nothing_to_pause(menu: MainMenu, _: Command) -> None:
    menu.session.say(menu.position())
