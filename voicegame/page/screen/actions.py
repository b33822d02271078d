"""What a finger can do beyond the cards and the open question's own options."""

from voicegame.dialogue.scene import Place
from voicegame.dialogue.situation import Situation
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase

Offer = tuple[Phrase, Command]

_ENDS_A_QUESTION = {"common-no", "settings-done", "table-do-stay"}


def actions_in(situation: Situation) -> tuple[Offer, ...]:
    """The list behind "Table options". Before a first game, a table's own are its menu."""
    board, place = situation.board, situation.place
    if board is None and situation.company is None:
        return ()
    over = board is not None and board.view.winner is not None
    playing = board is not None and not over and not board.paused
    local, lesson = place is Place.GAME, place is Place.LESSON
    wanted = {
        Intent.NEXT_LESSON: lesson,
        Intent.PREVIOUS_LESSON: lesson,
        Intent.LESSONS: lesson,
        Intent.UNDO: local and (playing or over),
        Intent.STATUS: playing and not lesson,
        Intent.LAST_PLAYS: board is not None and not lesson,
        Intent.WHY: playing and not lesson,
        Intent.REVIEW: over,
        Intent.PAUSE: local and playing,
        Intent.RULES: True,
        Intent.SETTINGS: True,
        Intent.HELP: True,
        Intent.RESIGN: local and not over,
        Intent.MENU: True,
    }
    at_table = situation.company.actions if situation.company and board else ()
    return (*at_table, *(_offer(intent) for intent, applies in wanted.items() if applies))


def way_out(situation: Situation) -> Offer | None:
    """Stands in for Escape, after the options, where none of them declines."""
    choices = situation.choices
    if choices is None or not choices.asked or situation.place is Place.FIRST_RUN:
        return None
    labels = {option.id for option in choices.options}
    return _offer(Intent.CANCEL) if labels and labels.isdisjoint(_ENDS_A_QUESTION) else None


def _offer(intent: Intent) -> Offer:
    return Phrase("web-action", action=intent.key), Command(intent)
