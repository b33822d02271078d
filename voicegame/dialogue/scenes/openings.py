"""The first thing that happens, for each command that plays."""

from voicegame.dialogue.scenes import navigation, online_entry
from voicegame.dialogue.scenes import tutorial as lessons
from voicegame.dialogue.scenes.first_run import FirstRun
from voicegame.dialogue.scenes.menu import Menu
from voicegame.dialogue.session import Session
from voicegame_models.cards import Card
from voicegame_models.game import Level


def menu(session: Session) -> None:
    if session.progress.introduced or session.saves:
        session.say("Ninety-Nine.")
        navigation.open_menu(session)
    else:
        session.say("Welcome to Ninety-Nine.")
        session.enter(FirstRun(session))


def play(
    session: Session,
    levels: tuple[Level, ...] = (),
    tokens: int | None = None,
    rising_only: bool = False,
    seed: int | None = None,
    total: int = 0,
    hand: tuple[Card, ...] = (),
) -> None:
    usual = session.settings
    rules = usual.changed(
        tokens=tokens or usual.tokens, rising_only=rising_only or usual.rising_only
    ).rules
    navigation.start_game(
        session, navigation.Deal(levels or usual.opponents, rules, seed, total, hand)
    )


def resume(session: Session) -> None:
    if session.saves:
        navigation.resume(session, session.saves[0])
    else:
        session.remark("No game is waiting.")
        navigation.open_menu(session)


def tutorial(session: Session, lesson: str = "") -> None:
    lessons.start(session, lesson)
    if session.scene.view is None:
        lessons.start(session)


def host(session: Session, server: str | None, name: str | None, tokens: int | None) -> None:
    _remember(session, server, name)
    session.settings = session.settings.changed(tokens=tokens or session.settings.tokens)
    online_entry.host(session)


def join(session: Session, server: str | None, name: str | None, code: str) -> None:
    _remember(session, server, name)
    online_entry.join(session, code)


def _remember(session: Session, server: str | None, name: str | None) -> None:
    session.enter(Menu(session))
    session.asked_name = True  # The command line was the place to give one.
    given = {"server": server, "name": name}
    if changes := {k: v for k, v in given.items() if v and v != getattr(session.settings, k)}:
        session.change_settings(**changes)
