"""Writes the manual's lists of commands, keys and settings from the same source as the game.

Run `python -m voicegame.manual docs` after changing any of them.
"""

import sys
from itertools import groupby
from pathlib import Path

from voicegame.dialogue.keys.keymap import FIXED_KEYS, action_name, fixed_meaning, spoken_key
from voicegame.language.intents import Topic
from voicegame.language.language import Language, load_language
from voicegame_models.keys import USUAL_KEYS
from voicegame_models.phrase import Phrase
from voicegame_models.settings import declarations

MARK = "<!-- The rest of this page is written by `python -m voicegame.manual docs`. -->"
_HEADINGS = {
    Topic.GAME: "In a game",
    Topic.ALWAYS: "At any time",
    Topic.SETTINGS: "Settings, at any time",
    Topic.MENU: "In the menu",
    Topic.TUTORIAL: "In the tutorial",
    Topic.ONLINE: "At an online table",
    Topic.LOBBY: "Online, between games",
}


def _commands(language: Language) -> list[str]:
    """Neighbours that explain themselves share a line."""
    lines = []
    for topic, heading in _HEADINGS.items():
        lines += ["", f"## {heading}", ""]
        for explained, entries in groupby(language.listed(topic), lambda entry: bool(entry.help)):
            if explained:
                lines += [f'- "{entry.example}": {entry.help}' for entry in entries]
            else:
                lines.append("- " + ", ".join(f'"{entry.example}"' for entry in entries) + ".")
    return lines


def _keys(language: Language) -> list[str]:
    fixed = [
        Phrase("keys-means", key=spoken_key(key), meaning=fixed_meaning(key)) for key in FIXED_KEYS
    ]
    bound = [
        Phrase("keys-of-action", action=action_name(action), keys=tuple(map(spoken_key, keys)))
        for action, keys in USUAL_KEYS.items()
    ]
    lines = []
    for heading, phrases in (("On an empty line", fixed), ("Shortcuts and quick keys", bound)):
        lines += ["", f"## {heading}", "", *(f"- {language.render(phrase)}" for phrase in phrases)]
    return lines


def _settings() -> list[str]:
    lines = [f"- `{name}`: {each.description}." for name, each in declarations().items()]
    return ["", "## Every setting", "", *lines]


def pages(docs: Path) -> dict[Path, str]:
    """Each page as it should be: its own introduction, and then its list."""
    english = load_language()
    lists = {docs / "commands.md": _commands(english), docs / "keys.md": _keys(english)}
    lists[docs / "settings.md"] = _settings()
    return {
        page: "\n".join([page.read_text("utf-8").partition(MARK)[0] + MARK, *lines, ""])
        for page, lines in lists.items()
    }


if __name__ == "__main__":
    for page, text in pages(Path(sys.argv[1])).items():
        page.write_text(text, "utf-8")
