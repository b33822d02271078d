"""A rule set as a file: written out with explanations, or changed where it stands."""

import textwrap
from collections.abc import Callable
from typing import Any

from voicegame.storage.edited_file import Keys, as_toml
from voicegame.storage.rules_file import CARDS, MILESTONES, VERSION, card_key, open_rules
from voicegame_models.phrase import Phrase
from voicegame_models.rule_set import BAAZI, RuleSet

Render = Callable[[Phrase], str]


def in_full(rule_set: RuleSet, render: Render) -> str:
    def comment(phrase: Phrase) -> str:
        return textwrap.fill(render(phrase), 90, initial_indent="# ", subsequent_indent="# ")

    lines = [comment(Phrase("rulesfile-about")), f"version = {VERSION}"]
    headings = set()
    for (*table, key), value in _values(rule_set, BAAZI).items():
        if (about := (*table, key)[0]) not in headings and about != "name":
            headings.add(about)
            lines += ["", comment(_ABOUT[about]), *(f"[{name}]" for name in table)]
        lines.append(f"{as_toml(key) if ' ' in key else key} = {as_toml(value)}")
    return "\n".join(lines) + "\n"


def edited(raw: bytes, before: RuleSet, after: RuleSet) -> bytes:
    """Only what differs is written, so the family's own comments and layout stay."""
    file, old, new = open_rules(raw, ""), _values(before, after), _values(after, before)
    for keys in old.keys() - new.keys():
        file.remove(keys)
    for keys, value in new.items():
        if old.get(keys) != value:
            file.assign(keys, value)
    return bytes(file)


_ABOUT = {
    "tokens": Phrase("rulesfile-about-tokens"),
    "hand": Phrase("rulesfile-about-hand"),
    "rising_only": Phrase("rulesfile-about-rising-only"),
    CARDS: Phrase("rulesfile-about-cards"),
    MILESTONES: Phrase("rulesfile-about-milestones"),
}


def _values(rule_set: RuleSet, other: RuleSet) -> dict[Keys, Any]:
    """With a milestone wherever the other has one, since leaving it out would keep it."""
    fields = ("name", "tokens", "hand", "rising_only")
    values: dict[Keys, Any] = {(name,): getattr(rule_set, name) for name in fields}
    values |= {(CARDS, card_key(kind)): str(rule) for kind, rule in rule_set.kinds.items()}
    for total in sorted({each.total for each in rule_set.milestones + other.milestones}):
        values[MILESTONES, str(total)] = rule_set.milestone(total).model_dump(exclude={"total"})
    return values
