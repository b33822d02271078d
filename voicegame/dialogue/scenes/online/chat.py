"""What the others at a table have said, and whom the player does not want to hear."""

from collections import deque
from collections.abc import Sequence
from hashlib import sha256

from voicegame.dialogue.scenes.online.kept_seat import KeptSeat
from voicegame.dialogue.session import Session
from voicegame.dialogue.speech import Line
from voicegame_models.messages import MAX_CHAT_LINES, SET_PHRASES, Chat, ChatHistory
from voicegame_models.phrase import Argument, Phrase

_DIGESTED_LINES = 3
_HISTORY_LINES = 5
_UNMISTAKABLE_WORDS = 3  # Anything longer could imitate the game, so it is closed off in words.
_SET_NAMES = {text: name for name, text in SET_PHRASES.items()}


def in_own_words(text: str) -> Argument:
    """A set phrase in the listener's language, and anything else as it was written."""
    if text in _SET_NAMES:
        return Phrase("chat-phrase", phrase=_SET_NAMES[text])
    return text.replace('"', "'")


class TableChat:
    def __init__(self, session: Session, kept: KeptSeat) -> None:
        self._session, self._kept = session, kept
        self._lines: deque[Chat] = deque(maxlen=MAX_CHAT_LINES)

    @property
    def muted(self) -> set[str]:
        return set(self._kept.saved.muted) if self._kept.saved else set()

    def set_muted(self, name: str, muted: bool) -> None:
        self._kept.change(
            muted=tuple(sorted(self.muted | {name} if muted else self.muted - {name}))
        )

    def receive(self, chat: Chat, me: str) -> None:
        self._lines.append(chat)
        if chat.name == me:
            self._session.remark(Phrase("chat-sent"))
        elif self._wanted(chat):
            long = len(chat.text.split()) > _UNMISTAKABLE_WORDS
            self._read(Phrase("chat-from", name=chat.name, text=in_own_words(chat.text), long=long))

    def catch_up(self, history: ChatHistory, me: str) -> None:
        """The server knows what it sent, but only the player's end knows what was heard."""
        lines, saved = history.lines, self._kept.saved
        mark = _digest(tuple(self._lines)) if self._lines else saved and saved.chat_heard
        sent = max(0, len(lines) - history.missed)
        heard = next((end for end in range(sent, 0, -1) if _digest(lines[:end]) == mark), 0)
        self._lines = deque(lines, MAX_CHAT_LINES)
        if wanted := [chat for chat in lines[heard:] if chat.name != me and self._wanted(chat)]:
            self._read(_recital(wanted, me))

    def all_heard(self) -> None:
        if self._lines:
            self._kept.change(chat_heard=_digest(tuple(self._lines)))

    def recite(self, me: str, name: str = "") -> None:
        lines = [
            chat
            for chat in self._lines
            if (chat.name == name if name else chat.name not in self.muted)
        ]
        if lines:
            self._read(_recital(lines[-_HISTORY_LINES:], me), repeatable=True)
        elif name:
            self._session.say(Phrase("chat-nothing-from", name=name, own=name == me))
        elif speakers := self.speakers():
            self._session.say(tuple(Phrase("chat-muted", name=n, muted=True) for n in speakers))
        else:
            self._session.say(Phrase("chat-nothing"))

    def speakers(self) -> list[str]:
        return list(dict.fromkeys(chat.name for chat in self._lines))

    def _wanted(self, chat: Chat) -> bool:
        return self._session.settings.chat and chat.name not in self.muted

    def _read(self, text: Phrase, repeatable: bool = False) -> None:
        if repeatable:
            self._session.say(text)
        else:
            self._session.speech.remark(Line(text, owed=True))
        self._session.attention.ignore_echo_of(self._session.render(text))


def _recital(lines: Sequence[Chat], me: str) -> Phrase:
    said = tuple(
        Phrase("chat-line", name=chat.name, own=chat.name == me, text=in_own_words(chat.text))
        for chat in lines
    )
    return Phrase("chat-history", lines=said)


def _digest(lines: Sequence[Chat]) -> str:
    latest = "".join(chat.model_dump_json() for chat in lines[-_DIGESTED_LINES:])
    return sha256(latest.encode()).hexdigest()[:16]
