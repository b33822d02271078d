"""The first thing that happens, for each command that plays."""

from voicegame.dialogue.scenes import saved_games
from voicegame.dialogue.scenes import tutorial as lessons
from voicegame.dialogue.scenes.first_run import FirstRun
from voicegame.dialogue.scenes.main_menu import open_menu, step_into_menu
from voicegame.dialogue.scenes.new_game import Deal, start_game
from voicegame.dialogue.scenes.online import entry
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.rule_choice import with_rules
from voicegame_models.cards import Card
from voicegame_models.game import Level, Rules
from voicegame_models.phrase import Phrase


def menu(session: Session) -> None:
    if session.memory.progress.introduced or session.memory.saves:
        session.say(Phrase("menu-title"))
        open_menu(session)
    else:
        first_run = FirstRun(session)
        session.enter(first_run)
        first_run.welcome()


def play(
    session: Session,
    levels: tuple[Level, ...] = (),
    tokens: int | None = None,
    rising_only: bool = False,
    seed: int | None = None,
    total: int = 0,
    hand: tuple[Card, ...] = (),
    rules: str = "",
) -> None:
    def deal(usual: Rules) -> None:
        chosen = usual.model_copy(update={"tokens": tokens or usual.tokens})
        chosen = chosen.with_house_rule(True) if rising_only else chosen
        start_game(session, Deal(levels or session.settings.opponents, chosen, seed, total, hand))

    step_into_menu(session)  # In case the rules cannot be read.
    with_rules(session, deal, rules)


def resume(session: Session) -> None:
    if session.memory.saves:
        saved_games.resume(session, session.memory.saves[0])
    else:
        if not session.memory.saves_unreadable:  # The store has just said so.
            session.remark(Phrase("saves-none", advise=False))
        open_menu(session)


def tutorial(session: Session, lesson: str = "") -> None:
    lessons.start(session, lesson)
    if session.scene.view is None:
        lessons.start(session)


def host(
    session: Session, server: str | None, name: str | None, tokens: int | None, rules: str = ""
) -> None:
    def open_table(usual: Rules) -> None:
        session.memory.try_settings(tokens=tokens or usual.tokens)
        entry.host(session)

    _remember(session, server, name)
    with_rules(session, open_table, rules)


def join(session: Session, server: str | None, name: str | None, code: str) -> None:
    _remember(session, server, name)
    entry.join(session, code)


def _remember(session: Session, server: str | None, name: str | None) -> None:
    step_into_menu(session)
    session.memory.first_time(entry.ASKING_NAME)  # The command line was the place to give one.
    given = {"server": server, "name": name}
    if changes := {k: v for k, v in given.items() if v and v != getattr(session.settings, k)}:
        session.memory.change_settings(**changes)
