"""Finds a table's link or code in what a player has pasted."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from voicegame.language.command import Command
from voicegame.language.details import TableCode
from voicegame.language.intents import Intent
from voicegame_models.codes import CODE_LENGTH, CODE_WORDS, normalize_code

_LINK = re.compile(r"https?://[^\s?]+\?[^\s<>\"]+", re.IGNORECASE)


class Invitation(NamedTuple):
    code: str
    server: str = ""


def link_in(text: str) -> Invitation | None:
    """A link that names no server is to a page that its server serves."""
    for found in _LINK.findall(text):
        try:
            link = urlsplit(found.rstrip(".,;:!?)'"))
        except ValueError:
            continue
        fields = {name: values[0] for name, values in parse_qs(link.query).items()}
        if "table" in fields:
            page = f"{link.scheme}://{link.netloc}{link.path.rpartition('/')[0]}"
            return Invitation(normalize_code(fields["table"]), fields.get("server", page))
    return None


def unless_an_invitation(command: Command, text: str) -> Command:
    """It is only a guess that the player wants to join, so they will be asked."""
    if command.intent in (Intent.CHAT, Intent.SET) and not command.loose:
        return command
    words = [word for word in normalize_code(text).split() if word in CODE_WORDS]
    said_so = command.intent is Intent.JOIN and command.of(TableCode).code
    if link_in(text) or (len(words) == CODE_LENGTH and not said_so):
        return Command(Intent.JOIN, TableCode(text), loose=True)
    return command
