"""Writes the manual's lists of commands and keys from the same source as the game's help.

Run `python -m voicegame.manual docs` after changing either.
"""

import sys
from pathlib import Path

from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.keymap import spoken_key
from voicegame.dialogue.play.wording import capital, listing
from voicegame.dialogue.reference import FIXED_KEYS, listed_commands
from voicegame_models.keys import USUAL_KEYS

MARK = "<!-- The rest of this page is written by `python -m voicegame.manual docs`. -->"
_HEADINGS = {
    Topic.GAME: "In a game",
    Topic.ALWAYS: "At any time",
    Topic.SETTINGS: "Settings, at any time",
    Topic.MENU: "In the menu",
    Topic.TUTORIAL: "In the tutorial",
    Topic.ONLINE: "At an online table",
    Topic.LOBBY: "For the host, between games",
}


def _commands() -> list[str]:
    lines = []
    for topic, heading in _HEADINGS.items():
        lines += ["", f"## {heading}", ""]
        lines += [f'- "{entry.example}": {entry.help}' for entry in listed_commands(topic)]
    return lines


def _keys() -> list[str]:
    lines = ["", "## On an empty line", ""]
    lines += [f"- {spoken_key(key)}: {meaning}." for key, meaning in FIXED_KEYS.items()]
    for heading, quick in (("Shortcuts", False), ("Quick keys", True)):
        lines += ["", f"## {heading}", ""]
        for action, keys in USUAL_KEYS.items():
            if names := [spoken_key(key) for key in keys if (len(key) == 1) == quick]:
                lines.append(f"- {capital(action)}: {listing(names, 'or')}.")
    return lines


def pages(docs: Path) -> dict[Path, str]:
    """Each page as it should be: its own introduction, and then its list."""
    lists = {docs / "commands.md": _commands(), docs / "keys.md": _keys()}
    return {
        page: "\n".join([page.read_text("utf-8").partition(MARK)[0] + MARK, *lines, ""])
        for page, lines in lists.items()
    }


if __name__ == "__main__":
    for page, text in pages(Path(sys.argv[1])).items():
        page.write_text(text, "utf-8")
