"""Single keys: browsing the hand and menus, shortcuts, key help and remapping."""

from collections.abc import Callable
from functools import partial

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.hearing.attention import Attention
from voicegame.dialogue.keymap import action_for, spoken_key
from voicegame.dialogue.play import answers
from voicegame.dialogue.play.wording import capital, card_name, listing
from voicegame.dialogue.question import Option, Question
from voicegame.dialogue.reference import FIXED_KEYS
from voicegame.dialogue.session import Session, Source, Timer
from voicegame_models.game import View
from voicegame_models.keys import KeyAction, key_name

_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}
_CARD_KEYS = (KeyAction.FIRST_CARD, KeyAction.SECOND_CARD, KeyAction.THIRD_CARD)
_CHOICE_KEYS = {"+": "plus", "-": "minus", "*": "double"}


class KeyControl:
    def __init__(
        self, session: Session, attention: Attention, obey: Callable[[str, Source], None]
    ) -> None:
        self._session = session
        self._attention = attention
        self._obey = obey
        self._card: tuple[View, int] | None = None  # Holds for that one position only.
        self._naming = False
        self._binding: KeyAction | None = None
        self._last_key = ""

    def wants(self, key: str, line_is_empty: bool) -> bool:
        """Whether the key acts at once. If not, it edits the typed line."""
        session = self._session
        if self._naming or self._binding or key == "escape":
            return True
        if not line_is_empty:
            return len(key) > 1 and action_for(key, session.settings) not in (None, *_CARD_KEYS)
        if len(key) == 1:
            spelling = session.question is not None and session.question.free_text
            return session.settings.quick_keys and not spelling and key != "/"
        if key in ("up", "down"):
            return self._choices is not None
        return key in FIXED_KEYS or action_for(key, session.settings) is not None

    def press(self, key: str) -> None:
        session = self._session
        key, last_key, self._last_key = key.lower(), self._last_key, key
        action = action_for(key, session.settings)
        # A screen reader never says when it has finished, so there it takes a second Escape.
        speaking = session.speech.backlog if session.speech.paced else last_key != "escape"
        session.source, session.input_text = Source.KEY, action or ""
        session.speech.hush()
        if self._binding:
            self._bind(self._binding, key)
        elif self._naming:
            self._name_key(key, action)
        elif key == "escape":
            self._obey("cancel" if session.question and not speaking else "stop", Source.KEY)
        elif key in _STEPS:
            self._browse(_STEPS[key])
        elif key == "enter":
            self._enter()
        elif action is KeyAction.TALK:
            self._talk(again=key == last_key)
        elif action in _CARD_KEYS and (question := self._picked_by(_CARD_KEYS.index(action))):
            self._take(question, _CARD_KEYS.index(action))
        elif text := action or _CHOICE_KEYS.get(key):
            self._obey(text, Source.KEY)
        else:
            session.speech.aside(f"{spoken_key(key)} does nothing. Slash types a line.")

    def typing(self, echo: str) -> None:
        self._card, self._last_key = None, ""
        self._session.speech.hush()
        if len(echo) > 1 or (echo and self._session.settings.echo_typing):
            self._session.speech.aside(spoken_key(echo) if len(echo) == 1 else echo, printed=False)

    def handle(self, command: Command) -> bool:
        session = self._session
        if command.intent is Intent.KEY_HELP:
            self._naming = True
            session.say("Key help. Press any key to hear what it does. Escape ends it.")
        elif command.intent is Intent.BIND and command.value:
            self._bind_by_name(command.value)
        elif command.intent is Intent.BIND:
            options = [Option(capital(a), partial(self._await_key, a)) for a in KeyAction]
            text = 'Which action? Say one, such as "total", or use the arrows.'
            session.ask(Question(text, tuple(options)))
        else:
            return False
        return True

    def leave_modes(self) -> None:
        self._naming, self._binding = False, None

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
            session.speech.aside(f"{question.options[question.selected].label}.")
        elif view and view.hand and view.winner is None:
            place = self._card[1] if self._card and self._card[0] is view else None
            self._card = view, _moved(place, step, len(view.hand))
            session.speech.aside(answers.preview(view.hand[self._card[1]], view))
        else:
            session.say(session.scene.position())

    def _enter(self) -> None:
        session, question = self._session, self._choices
        chosen, self._card = self._card, None
        if question and question.selected is not None:
            self._take(question, question.selected)
        elif question or session.question:
            text = (session.question and session.question.text) or session.scene.position()
            session.remark(f"{text} {'Choose with the arrows.' * bool(question)}".strip())
        elif chosen and chosen[0] is session.scene.view:
            self._obey(f"play {card_name(chosen[0].hand[chosen[1]])}", Source.KEY)
        elif not session.scene.busy:
            session.remark(session.scene.key_advice())

    def _take(self, question: Question, place: int) -> None:
        self._session.close_question()
        question.options[place].action()

    def _talk(self, again: bool) -> None:
        session = self._session
        if not session.listening:
            session.remark("The microphone is off.")
        elif again and session.running(Timer.AWAKE):
            session.cancel(Timer.AWAKE)
            session.speech.aside("Not listening.")
        else:
            self._attention.wake()

    def _name_key(self, key: str, action: KeyAction | None) -> None:
        if key == "escape" or action is KeyAction.KEY_HELP:
            self._naming = False
            self._session.speech.aside("Key help off.")
        else:
            types = len(key) == 1 and not self._session.settings.quick_keys
            meaning = "types" if types else FIXED_KEYS.get(key) or action or "nothing"
            self._session.speech.aside(f"{spoken_key(key)}: {meaning}.")

    def _await_key(self, action: KeyAction) -> None:
        self._binding = action
        self._session.say(f"Press the new key for {action}. Escape cancels.")

    def _bind_by_name(self, text: str) -> None:
        action, _, key = text.lower().rpartition(" to ")
        if action in tuple(KeyAction):
            self._bind(KeyAction(action), key)
        else:
            actions = listing(list(KeyAction), "or")
            self._session.remark(f"Type bind, an action, to, and a key. The actions: {actions}.")

    def _bind(self, action: KeyAction, written: str) -> None:
        session, self._binding = self._session, None
        try:
            key = key_name(written)
        except ValueError as error:
            session.remark("Not changed." if written == "escape" else f"Not changed: {error}.")
            return
        before = action_for(key, session.settings)
        others = {other: held for other, held in session.settings.keys.items() if held != key}
        session.change_settings(keys=others | {action: key})
        when = ", in quick-key mode" * (len(key) == 1)
        taken = f" It no longer means {before}." if before not in (None, action) else ""
        session.say(f"{spoken_key(key)}: {action}{when}.{taken}")


def _moved(place: int | None, step: int, length: int) -> int:
    """The first press forward lands on the first item, and back on the last."""
    return (min(step, 0) if place is None else place + step) % length
