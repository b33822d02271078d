"""The main menu."""

from functools import partial

from voicegame.dialogue.menus import Further, Menu, Offer
from voicegame.dialogue.records import daily
from voicegame.dialogue.records.statistics import statistics_menu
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
        more = Offer(Phrase("menu-more"), Further(self._more), also=Phrase("menu-more.also"))
        return Menu(Phrase("menu-main"), (*self._offers()[0], more))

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

    def _offers(self) -> tuple[list[Offer], list[Offer]]:
        """Six for the menu itself, and the one that has made room for Continue, if any."""
        session, memory = self.session, self.session.memory
        new, offline, online, settings = session.offers(
            Intent.NEW_GAME, Intent.PLAY_OFFLINE, Intent.PLAY_ONLINE, Intent.SETTINGS
        )
        also = Phrase("menu-challenges.also")
        challenges = Offer(Phrase("menu-challenges"), Further(self._challenges), also=also)
        offers = [new, offline, challenges, online, tutorial := self._tutorial(), settings]
        if not memory.saves:
            return offers, []
        moved = offline if memory.progress.lesson or not memory.results else tutorial
        offers.remove(moved)
        return [*session.offers(Intent.CONTINUE), *offers], [moved]

    def _challenges(self) -> Menu:
        wanted = Intent.DAILY, Intent.RIVALS, Intent.PUZZLE, Intent.MISTAKES, Intent.ACHIEVEMENTS
        return Menu(Phrase("menu-challenges"), self.session.offers(*wanted), stays_open=True)

    def _more(self) -> Menu:
        session = self.session
        pieces = Further(partial(statistics_menu, session))
        wanted = [Intent.RULES, Intent.HELP, Intent.SOUNDS, Intent.KEYS]
        wanted += [Intent.IMPROVE] * download.worth_offering(session)
        wanted += [Intent.DOCTOR, Intent.LAUNCHER, Intent.QUIT]
        offers = (
            *self._offers()[1],
            *session.offers(*[Intent.SAVES] * bool(session.memory.saves)),
            Offer(Phrase("menu-item", item="statistics"), pieces),
            *session.offers(*wanted),
        )
        return Menu(Phrase("menu-more"), offers, stays_open=True)


def open_menu(session: Session, announce_save: bool = True) -> None:
    if announce_save and session.game_is_saved:
        session.say(Phrase("game-saved"))
    session.enter(MainMenu(session))
    results, now = session.memory.results, session.surroundings.now()
    waiting = now.date() not in daily.first_tries(results)
    if waiting and daily.streak(results, now.date(), now) and session.memory.first_time("daily"):
        session.remark(Phrase("daily-waiting"))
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
