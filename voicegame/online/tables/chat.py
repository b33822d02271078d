"""A table's latest chat, for those who were cut off."""

from collections import deque

from voicegame.online.tables.roster import Person
from voicegame_models.messages import MAX_CHAT_LINES, Chat, ChatHistory
from voicegame_models.stored_tables import StoredTable


class ChatLog:
    def __init__(self, stored: StoredTable) -> None:
        self.count = stored.chat_count
        self.lines = deque(stored.chat, MAX_CHAT_LINES)

    def add(self, chat: Chat) -> None:
        self.lines.append(chat)
        self.count += 1

    def history(self, person: Person) -> ChatHistory | None:
        """Nothing from before they joined."""
        if not (theirs := self.count - person.chat_at_joining):
            return None
        lines = tuple(self.lines)[-theirs:]
        return ChatHistory(lines=lines, missed=min(len(lines), self.count - person.chat_heard))
