"""The first thing that happens, for each kind of opening."""

from functools import singledispatch

from voicegame.dialogue import openings
from voicegame.dialogue.scenes import saved_games, tutorial
from voicegame.dialogue.scenes.challenges.daily_game import open_day
from voicegame.dialogue.scenes.challenges.puzzle_scene import open_puzzle
from voicegame.dialogue.scenes.first_run import FirstRun
from voicegame.dialogue.scenes.main_menu import open_menu, step_into_menu
from voicegame.dialogue.scenes.new_game import Deal, start_game
from voicegame.dialogue.scenes.online import entry
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.rule_choice import with_rules
from voicegame.language.command import Command
from voicegame.language.details import TableCode
from voicegame.language.intents import Intent
from voicegame_models.game import Level, Rules
from voicegame_models.phrase import Phrase


@singledispatch
def begin(opening: openings.Opening, session: Session) -> None:
    raise TypeError(f"nothing begins with {opening}")


@begin.register
def _menu(_: openings.Menu, session: Session) -> None:
    if session.memory.progress.introduced or session.memory.saves:
        entry.go_on_waiting(session)
        session.say(Phrase("menu-title"))
        open_menu(session)
    else:
        _first_run(session)


@begin.register
def _play(wanted: openings.Play, session: Session) -> None:
    def deal(usual: Rules) -> None:
        rules = usual.model_copy(update={"tokens": wanted.tokens or usual.tokens})
        rules = rules.with_house_rule(True) if wanted.rising_only else rules
        levels = wanted.levels or session.settings.opponents
        start_game(session, Deal(levels, rules, wanted.seed, wanted.total, wanted.hand))

    step_into_menu(session)  # In case the rules cannot be read.
    with_rules(session, deal, wanted.rules)


@begin.register
def _position(wanted: openings.Position, session: Session) -> None:
    start_game(session, Deal((Level.EASY,), wanted.rules, 0, wanted.total, wanted.hand))


@begin.register
def _resume(_: openings.Resume, session: Session) -> None:
    if session.memory.saves:
        latest = session.memory.saves[0]
        entry.go_on_waiting(session, unless=latest)
        saved_games.resume(session, latest)
    else:
        if not session.memory.saves_unreadable:  # The store has just said so.
            session.remark(Phrase("saves-none", advise=False))
        open_menu(session)


@begin.register
def _daily(wanted: openings.Daily, session: Session) -> None:
    open_day(session, wanted.day or session.surroundings.now().date())


@begin.register
def _puzzle(wanted: openings.Puzzle, session: Session) -> None:
    step_into_menu(session)  # In case the rules cannot be read.
    open_puzzle(session, wanted.seed)


@begin.register
def _tutorial(wanted: openings.Tutorial, session: Session) -> None:
    tutorial.start(session, wanted.lesson)
    if session.scene.view is None:
        tutorial.start(session)


@begin.register
def _host(wanted: openings.Host, session: Session) -> None:
    def open_table(usual: Rules) -> None:
        session.memory.try_settings(tokens=wanted.tokens or usual.tokens)
        entry.host(session)

    _remember(session, wanted.server, wanted.name)
    with_rules(session, open_table, wanted.rules)


@begin.register
def _join(wanted: openings.Join, session: Session) -> None:
    _remember(session, wanted.server, wanted.name)
    entry.join(session, wanted.code)


@begin.register
def _follow_link(invitation: openings.Invited, session: Session) -> None:
    join = Command(Intent.JOIN, TableCode(invitation.code))
    if session.memory.progress.introduced:
        step_into_menu(session)
        session.run(join)
    else:
        _first_run(session, join)


def _first_run(session: Session, waiting: Command | None = None) -> None:
    first_run = FirstRun(session, waiting)
    session.enter(first_run)
    first_run.welcome()


def _remember(session: Session, server: str | None, name: str | None) -> None:
    step_into_menu(session)
    session.memory.first_time(entry.ASKING_NAME)  # The command line was the place to give one.
    given = {"server": server, "name": name}
    if changes := {k: v for k, v in given.items() if v and v != getattr(session.settings, k)}:
        session.memory.change_settings(**changes)
