"""Reads a whole table from one sentence: "two hard bots and six tokens"."""

from itertools import pairwise
from typing import Any

from voicegame.language.details import Setup
from voicegame.language.normalizer import Normalizer
from voicegame.language.words import Words
from voicegame_models.game import MAX_SEATS, Level

_COUNTED = ("bots", "players", "tokens")


class SetupReader:
    def __init__(self, words: Words, normalize: Normalizer) -> None:
        roles: dict[tuple[str, Any], tuple[str, ...]] = {
            (role, None): names for role, names in reversed(list(words.setup))
        }
        roles |= {("level", level): names for level, names in words.levels.items()}
        roles |= {("rule_set", name): names for name, names in words.rule_sets.items()}
        self._roles = normalize.table(roles)
        self.vocabulary = self._roles.vocabulary

    def read(self, words: list[str], other_words: int = 0) -> Setup | None:
        # Each number opens a group, which the words after it describe in any order.
        groups: list[tuple[int | None, dict[str, Any]]] = [(None, {})]
        for said, role in self._roles.scan(words):
            if said.isdecimal():
                groups.append((int(said), {}))
            elif role is None:
                other_words -= 1
            else:
                if role[0] in (*_COUNTED, "level") and _is_full(groups[-1][1], role[0]):
                    groups.append((None, {}))
                groups[-1][1][role[0]] = role[1]
        return _setup(groups) if other_words >= 0 else None


def _is_full(group: dict[str, Any], role: str) -> bool:
    if role == "level":
        return "level" in group or "tokens" in group
    return any(name in group for name in _COUNTED) or (role == "tokens" and "level" in group)


def _setup(groups: list[tuple[int | None, dict[str, Any]]]) -> Setup | None:
    said = {role: value for _, group in groups for role, value in group.items()}
    tokens, seats, opponents = None, None, 0
    levels: list[Level] = []
    for (before, earlier), (count, group) in pairwise([(None, {}), *groups]):
        describes = "bots" in earlier and "level" not in earlier and "bots" not in group
        if count and count == before and describes and "level" in group:
            levels += [group["level"]]  # "One bot, an easy one".
        elif "bots" in group or ("level" in group and ("players" not in group or count is None)):
            levels += [group["level"]] * min(count or 1, MAX_SEATS) if "level" in group else []
            opponents += count if count is not None else int("bots" in group and not opponents)
        elif "players" in group and count is not None:
            seats = count if "level" in group else count - 1
            levels += [group["level"]] if "level" in group else []
        elif count is not None:
            if "tokens" not in said or tokens is not None:
                return None
            tokens = count
    if "tokens" in said and tokens is None:
        return None
    if seats is None and (opponents or len(levels) > 1 or "bots" in said):
        seats = max(opponents, len(levels))
    parts = seats, tuple(levels), tokens, "rising_only" in said or None, said.get("rule_set", "")
    return None if Setup(*parts) == Setup() else Setup(*parts, explicit="verbs" in said)
