"""What each single key does."""

from collections.abc import Callable

from voicegame.dialogue.focus import Focus
from voicegame.dialogue.inputs import Manner
from voicegame.dialogue.keys.keymap import (
    CARD_KEYS,
    CHOICE_KEYS,
    action_for,
    command_for,
    spoken_key,
)
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.session import Given, Session, Source
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.keys import KeyAction
from voicegame_models.phrase import Phrase
from voicegame_models.sound import Earcon

_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}


class KeyControl:
    def __init__(self, session: Session, focus: Focus, obey: Callable[[Command], None]) -> None:
        self._session, self._focus, self._obey = session, focus, obey
        self._last_key = ""

    def press(self, key: str) -> None:
        session = self._session
        key, last_key, self._last_key = key.lower(), self._last_key, key
        action = action_for(key, session.settings)
        command = command_for(action) if action else CHOICE_KEYS.get(key)
        # A screen reader never says when it has finished, so there it takes a second Escape.
        speaking = session.speech.backlog if session.speech.paced else last_key != "escape"
        session.note_input(Given(Source.KEY, command))
        session.manner = Manner.KEYS
        if key == "escape":
            session.speech.dismiss_present_line()
        session.speech.hush()
        if session.key_catcher:
            session.key_catcher(key)
        elif key == "escape":
            self._obey(Command(Intent.CANCEL if session.question and not speaking else Intent.STOP))
        elif key in _STEPS:
            self._focus.step(_STEPS[key])
        elif key == "enter":
            self._focus.take()
        elif action is KeyAction.TALK:
            self._talk(again=key == last_key)
        elif action in CARD_KEYS and (offer := self._offer_at(CARD_KEYS.index(action))):
            session.take(offer)
        elif command:
            self._obey(command)
        else:
            session.speech.aside(Phrase("keys-does-nothing", key=spoken_key(key)))

    def typing(self, echo: str | Phrase) -> None:
        session = self._session
        self._last_key = ""
        self._focus.clear()
        session.speech.hush()
        if isinstance(echo, Phrase) or len(echo) > 1:
            session.speech.aside(echo, printed=False)
        elif echo and session.settings.echo_typing:
            session.speech.aside(spoken_key(echo), printed=False)

    def _offer_at(self, place: int) -> Offer | None:
        """At a table a card's key means that card, unless it makes the choice of another."""
        session, question = self._session, self._session.question
        asked = question or session.scene.menu
        applies = (question and question.takes_card_keys) or session.scene.view is None
        return asked.offers[place] if applies and asked and place < len(asked.offers) else None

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
