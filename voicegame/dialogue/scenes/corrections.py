"""An objection to the player's last play takes it back. It is never a second move."""

from dataclasses import replace

from voicegame.dialogue.play.moves import fitting
from voicegame.dialogue.play.resolve import Unplayable
from voicegame.dialogue.play.second_thoughts import meant_instead, request_for
from voicegame.dialogue.play.wording import card_name, move_name
from voicegame.dialogue.question import confirmation
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.local_game import LocalGame
from voicegame.dialogue.session import Source
from voicegame.language.command import Command
from voicegame.language.details import MoveRequest, Pick
from voicegame.language.intents import Intent
from voicegame_models.cards import Move
from voicegame_models.phrase import Phrase


def _objects_to_last_play(game: LocalGame, command: Command) -> bool:
    if not (game.may_correct and game.session.memory.own_moves):
        return False
    if command.intent is Intent.CANCEL and game.session.given.source is Source.KEY:
        return False
    # A bare "no" may come from the room, so it must come soon.
    if command.intent is not Intent.CORRECT:
        return game.just_played and not game.session.question
    about_another = game.asking_about or (command.move and game.turn and game.turn.mentioned)
    return (game.just_played or game.recent.own_play_came_last) and not about_another


@handles(Intent.NO, Intent.CANCEL, Intent.CORRECT, at=LocalGame, when=_objects_to_last_play)
def _object(game: LocalGame, command: Command) -> None:
    session, request = game.session, command.move
    before, played = session.memory.own_moves[-1]
    meant = meant_instead(request, played, before) if request else []
    if request and game.turn and not meant and _is_playable(request, game):
        game.turn.request(replace(request, tentative=True))  # The card was drawn since.
    elif meant == [played._replace(chosen=None)]:
        session.remark(Phrase("thread-was-played", move=move_name(played)))
    elif len({move.card for move in meant}) == 1:
        name = move_name(Move(meant[0].card, None) if meant[1:] else meant[0])
        text = Phrase("thread-play-instead", move=name)
        session.ask(confirmation(text, lambda: _play_instead(game, meant), game.keep_play))
    else:
        text = Phrase("game-take-back", card=card_name(played.card))
        session.ask(confirmation(text, lambda: game.take_back(assisted=False), game.keep_play))


def _is_playable(request: MoveRequest, game: LocalGame) -> bool:
    named = request.rank and request.pick is not Pick.OTHER
    return bool(named) and not isinstance(fitting(request, game.commentary.view), Unplayable)


def _play_instead(game: LocalGame, meant: list[Move]) -> None:
    game.take_back(assisted=False, recap=False)
    if game.turn and meant[1:]:
        game.turn.request(request_for(meant))
    elif game.turn:
        game.turn.play(meant[0], True)
