"""Unfinished games: going on with one, listing them and deleting them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from voicegame.dialogue.dates import moment_name
from voicegame.dialogue.menus import numbered
from voicegame.dialogue.question import Question, confirmation
from voicegame.dialogue.records.daily import first_tries
from voicegame.dialogue.registry import handles, unshared
from voicegame.dialogue.scenes.challenges.daily_game import DailyGame, title_of
from voicegame.dialogue.scenes.challenges.rival_game import RivalGame
from voicegame.dialogue.scenes.local_game import LocalGame, opponents_at
from voicegame.dialogue.scenes.main_menu import open_menu
from voicegame.dialogue.scenes.online.entry import rejoin
from voicegame.dialogue.scenes.tutorial import CoachedGame
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import SaveNumber
from voicegame.language.intents import Intent
from voicegame_engine.rivals import rival_named
from voicegame_engine.table import Table
from voicegame_models.phrase import Phrase
from voicegame_models.stored import Save, SavedGame


def resume(session: Session, save: Save) -> None:
    if isinstance(save, SavedGame):
        game = _scene_of(session, save)
        session.enter(game)
        game.resume()
    else:
        rejoin(session, save)


def _scene_of(session: Session, save: SavedGame) -> LocalGame:
    if save.daily:
        return DailyGame(session, save, save.daily)
    if rival := rival_named(save.rival):
        return RivalGame(session, save, rival)
    return (CoachedGame if save.coached else LocalGame)(session, save)


def _none_waiting(session: Session) -> Phrase:
    if session.memory.saves_unreadable:
        return Phrase("saves-unreadable")
    return Phrase("saves-none", advise=True)


@handles(Intent.CONTINUE, when=unshared)
def _continue(session: Session, _: Command) -> None:
    if session.memory.saves:
        resume(session, session.memory.saves[0])
    else:
        session.remark(_none_waiting(session))


@handles(Intent.OLDER_GAME, when=unshared)
def _older(session: Session, _: Command) -> None:
    older = session.memory.saves[1:] or session.memory.saves
    if len(older) == 1:
        resume(session, older[0])
    else:
        _choose(session, older, "resume", partial(resume, session))


@handles(Intent.SAVES, when=unshared)
def _list(session: Session, _: Command) -> None:
    _choose(session, session.memory.saves, "list", partial(resume, session))


@handles(Intent.DELETE_SAVE)
def _delete(session: Session, command: Command) -> None:
    saves, number = session.memory.saves, command.of(SaveNumber).number or 0
    if command.loose:  # In "delete the older one", the one is no number.
        number = 0
    if 0 < number <= len(saves) or (len(saves) == 1 and not number):
        _confirm_deletion(session, saves[max(0, number - 1)])
    else:
        _choose(session, saves, "delete", partial(_confirm_deletion, session))


def _confirm_deletion(session: Session, save: Save) -> None:
    def delete() -> None:
        in_play = session.scene.unfinished and save == session.memory.saves[0]
        session.memory.drop_save(save.id)
        session.remark(Phrase("saves-deleted"))
        if in_play or session.scene.view is None:
            open_menu(session, announce_save=False)

    if session.scene.shared and save == session.memory.saves[0]:
        session.remark(Phrase("saves-seat-in-use"))
        return
    today = session.surroundings.now().date()
    is_todays = isinstance(save, SavedGame) and save.daily == today
    if is_todays and today not in first_tries(session.memory.results):
        session.remark(Phrase("daily-cannot-delete"))  # That would give a second first try.
        return
    keep = partial(session.remark, Phrase("saves-kept"))
    game = _describe(save, session.surroundings.now())
    session.ask(confirmation(Phrase("saves-delete", game=game), delete, keep))


def _choose(
    session: Session, saves: Sequence[Save], purpose: str, chosen: Callable[[Save], None]
) -> None:
    if not saves:
        session.remark(_none_waiting(session))
        return
    describe = partial(_describe, now=session.surroundings.now())
    options = numbered([(describe(save), partial(chosen, save)) for save in saves])
    if purpose == "delete":
        options = (*options[:-1], replace(options[-1], commands=(Command(Intent.OLDER_GAME),)))
    games = tuple(offer.description for offer in options)
    text, title = Phrase("saves-choose", purpose=purpose, games=games), Phrase("saves-delete-one")
    if purpose != "delete":
        options += (session.offer(title, Command(Intent.DELETE_SAVE)),)
        title = Phrase("menu-item", item="saves")
    session.ask(Question(text, options, title=title))


def _describe(save: Save, now: datetime) -> Phrase:
    if not isinstance(save, SavedGame):
        return Phrase("saves-online")
    table = Table(save.record)
    own, *others = table.state.tokens
    return Phrase(
        "saves-game",
        when=title_of(save.daily) if save.daily else moment_name(save.played or now, now),
        opponents=opponents_at(table),
        round=table.state.round,
        total=table.state.total,
        own=own,
        others=tuple(held for held in others if held),
    )
