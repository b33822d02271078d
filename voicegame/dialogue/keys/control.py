"""Single keys: browsing the hand and menus, shortcuts, key help and remapping."""

from collections.abc import Callable

from voicegame.dialogue.keys.keymap import (
    CARD_KEYS,
    CHOICE_KEYS,
    KeyClaims,
    action_for,
    command_for,
    spoken_key,
)
from voicegame.dialogue.play.moves import preview
from voicegame.dialogue.question import Question
from voicegame.dialogue.session import Given, Session, Source
from voicegame.language.command import Command
from voicegame.language.details import MoveRequest
from voicegame.language.intents import Intent
from voicegame_models.game import View
from voicegame_models.keys import KeyAction
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.sound import Earcon

_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}


class KeyControl:
    def __init__(self, session: Session, obey: Callable[[Command, Source], None]) -> None:
        self._session = session
        self._obey: Callable[[Command], None] = lambda command: obey(command, Source.KEY)
        self._card: tuple[View, int] | None = None  # Holds for that one position only.
        self._last_key = ""

    @property
    def claims(self) -> KeyClaims:
        session = self._session
        spelling = session.question is not None and session.question.free_text
        return KeyClaims(
            session.settings, session.key_catcher is not None, spelling, bool(self._choices)
        )

    @property
    def browsed(self) -> int | None:
        """The place of the card that Enter would play."""
        return self._card[1] if self._card and self._card[0] is self._session.scene.view else None

    def press(self, key: str) -> None:
        session = self._session
        key, last_key, self._last_key = key.lower(), self._last_key, key
        action = action_for(key, session.settings)
        command = command_for(action) if action else CHOICE_KEYS.get(key)
        # A screen reader never says when it has finished, so there it takes a second Escape.
        speaking = session.speech.backlog if session.speech.paced else last_key != "escape"
        session.note_input(Given(Source.KEY, command))
        session.speech.hush()
        if session.key_catcher:
            session.key_catcher(key)
        elif key == "escape":
            self._obey(Command(Intent.CANCEL if session.question and not speaking else Intent.STOP))
        elif key in _STEPS:
            self._browse(_STEPS[key])
        elif key == "enter":
            self._enter()
        elif action is KeyAction.TALK:
            self._talk(again=key == last_key)
        elif action in CARD_KEYS and (question := self._picked_by(CARD_KEYS.index(action))):
            session.answer(question.options[CARD_KEYS.index(action)].action)
        elif command:
            self._obey(command)
        else:
            session.speech.aside(Phrase("keys-does-nothing", key=spoken_key(key)))

    def typing(self, echo: str | Phrase) -> None:
        session = self._session
        self._card, self._last_key = None, ""
        session.speech.hush()
        if isinstance(echo, Phrase) or len(echo) > 1:
            session.speech.aside(echo, printed=False)
        elif echo and session.settings.echo_typing:
            session.speech.aside(spoken_key(echo), printed=False)

    @property
    def _choices(self) -> Question | None:
        question = self._session.question or self._session.scene.menu
        return question if question and question.options else None

    def _picked_by(self, place: int) -> Question | None:
        """At a table a card's key means that card, unless it makes the choice of another."""
        question = self._choices
        applies = question and (question.takes_card_keys or self._session.scene.view is None)
        return question if applies and question and place < len(question.options) else None

    def _browse(self, step: int) -> None:
        session, view = self._session, self._session.scene.view
        if question := self._choices:
            question.selected = _moved(question.selected, step, len(question.options))
            label = question.options[question.selected].label
            session.speech.aside(Phrase("common-sentence", words=label))
        elif view and view.holds_cards:
            self._card = view, _moved(self.browsed, step, len(view.hand))
            session.speech.aside(preview(view.hand[self._card[1]], view))
        else:
            session.say(session.scene.position())

    def _enter(self) -> None:
        session, question, view = self._session, self._choices, self._session.scene.view
        place, self._card = self.browsed, None
        if question and question.selected is not None:
            session.note_input(Given(Source.CHOSEN))
            session.answer(question.options[question.selected].action)
        elif question or session.question:
            text: Argument = (session.question and session.question.text) or ""
            advice = Phrase("keys-choose-option") if question else ""
            session.remark((text or session.scene.position(), advice))
        elif view and place is not None:
            card = view.hand[place]
            self._obey(Command(Intent.MOVE, MoveRequest(card.rank, card.suit, explicit=True)))
        elif not session.scene.busy:
            session.remark(session.scene.key_advice())

    def _talk(self, again: bool) -> None:
        session = self._session
        if not session.listening:
            session.remark(Phrase("help-microphone-off"))
        elif again and session.attention.awake.holds:
            session.attention.awake.end()
            session.speech.aside(Phrase("help-not-listening"))
        else:
            session.attention.wake()
            session.cue(Earcon.HEARD)


def _moved(place: int | None, step: int, length: int) -> int:
    """The first press forward lands on the first item, and back on the last."""
    return (min(step, 0) if place is None else place + step) % length
