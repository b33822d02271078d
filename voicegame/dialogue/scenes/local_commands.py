"""The commands that mean something of their own in a game against bots."""

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import Question
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.local_game import LocalGame, opponents_at
from voicegame.dialogue.scenes.main_menu import open_menu
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase


def _in_play(game: LocalGame, _: Command) -> bool:
    return game.unfinished


@handles(Intent.PAUSE, at=LocalGame, when=_in_play)
def _pause(game: LocalGame, _: Command) -> None:
    game.pause()


@handles(Intent.CONTINUE, at=LocalGame, when=lambda game, _: not game.over)
def _continue(game: LocalGame, _: Command) -> None:
    game.go_on()


@handles(Intent.UNDO, at=LocalGame)
def _undo(game: LocalGame, _: Command) -> None:
    game.take_back(assisted=True)


@handles(Intent.BACK, at=LocalGame, when=lambda game, _: not game.paused)
def _back(game: LocalGame, _: Command) -> None:
    session = game.session

    def retell() -> None:
        session.run(Command(Intent.LAST_PLAYS))
        game.recap()

    undo = session.offer(Phrase("game-undo"), Command(Intent.UNDO))
    repeat = (Command(Intent.REPEAT),)
    again = Offer(Phrase("game-hear-again"), retell, repeat, also=Phrase("game-hear-again.also"))
    session.ask(Question(Phrase("game-back"), (undo, again)))


@handles(Intent.PLAYERS, at=LocalGame)
def _players(game: LocalGame, _: Command) -> None:
    game.session.say(Phrase("game-players", opponents=opponents_at(game.table)))
    if not all(game.commentary.view.tokens):
        game.session.say(game.commentary.standing())


@handles(Intent.SAVE, at=LocalGame, when=_in_play)
def _save(game: LocalGame, _: Command) -> None:
    """Every play is saved as it is made, so there is only the news to give."""
    saved = game.session.game_is_saved
    game.session.remark(Phrase("game-saved") if saved else Phrase("game-not-saved"))


@handles(Intent.RESIGN, at=LocalGame, when=_in_play)
def _resign(game: LocalGame, _: Command) -> None:
    def resign() -> None:
        game.count_result()
        game.session.say(Phrase("game-resigned"))
        game.announce_achievements()
        open_menu(game.session, announce_save=False)

    game.session.confirm(Phrase("game-confirm-resign"), resign)


@handles(Intent.STOP_GAME, at=LocalGame, when=_in_play)
@handles(Intent.LEAVE, at=LocalGame, when=lambda g, _: g.unfinished and not g.session.behind)
def _stop(game: LocalGame, _: Command) -> None:
    session, leave = game.session, Command(Intent.QUIT)
    options = [
        session.offer(Phrase("game-pause"), Command(Intent.PAUSE)),
        session.offer(Phrase("game-resign"), Command(Intent.RESIGN)),
        *[session.offer(Phrase("game-quit"), leave)] * session.can(leave),
    ]
    text = Phrase("game-stop", quit=session.can(leave))

    def declines(command: Command, _: str) -> bool:
        if command.intent is Intent.NO:
            session.answer(session.carry_on)
        return command.intent is Intent.NO

    session.ask(Question(text, tuple(options), read=declines, on_cancel=session.carry_on))
