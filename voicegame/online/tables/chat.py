"""A table's latest chat, for those who were cut off. It is never stored."""

from collections import deque

from voicegame.online.tables.roster import Person
from voicegame_models.messages import MAX_CHAT_LINES, Chat, ChatHistory


class ChatLog:
    def __init__(self) -> None:
        self.count = 0
        self._lines: deque[Chat] = deque(maxlen=MAX_CHAT_LINES)

    def add(self, chat: Chat) -> None:
        self._lines.append(chat)
        self.count += 1

    def history(self, person: Person) -> ChatHistory | None:
        """Nothing from before they joined."""
        if not (theirs := self.count - person.chat_at_joining):
            return None
        lines = tuple(self._lines)[-theirs:]
        return ChatHistory(lines=lines, missed=min(len(lines), self.count - person.chat_heard))
