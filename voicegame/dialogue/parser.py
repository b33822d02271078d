"""The one parser, for speech and typing alike."""

import re
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from voicegame.dialogue.command import Command, Intent, MoveRequest
from voicegame.dialogue.move_reader import names_a_card, read_move
from voicegame.dialogue.normalize import normalize
from voicegame.dialogue.setup_reader import read_setup
from voicegame.dialogue.templates import Entry, Sentence, entries, sentences

MAX_LINE_LENGTH = 300

_NUMBER = "number0"  # Stands for any number in the index, and survives normalizing.
_NEGATIONS = {"not", "without", "except", "neither", "nor", "but", "keep", "avoid", "stop"}
_ASKING = {"what", "which", "how", "why", "when", "who", "where", "if", "suppose", "maybe"}
_ASKING |= {"should", "shall", "can", "could", "may", "would", "will", "is", "do", "does"}
_CORRECTING = re.compile(r"(no |wrong |sorry |oops |wait )*(i (said|meant|mean) )?")
_SAY_THE = re.compile(r"^\W*say (the|my)\b", re.IGNORECASE)
_TELL_ME = re.compile(rf"\b(tell|show|read)\b|{_SAY_THE.pattern}", re.IGNORECASE)
_SECOND_THOUGHTS = re.compile(r"(?:\W*\b(?:no|wait|actually|sorry|i mean)\b)+\W*", re.IGNORECASE)
_POLITE = re.compile(r"\b(can|could|would|will) you\b", re.IGNORECASE)


@dataclass
class _Index:
    exact: dict[str, Command] = field(default_factory=dict)
    openings: list[tuple[re.Pattern[str], Command]] = field(default_factory=list)
    keywords: dict[str, Command] = field(default_factory=dict)


@lru_cache(maxsize=8192)
def parse(text: str) -> Command:
    if len(text) > MAX_LINE_LENGTH:
        return Command(Intent.UNKNOWN)
    if text.strip() == "?":
        return Command(Intent.HELP)
    words = normalize(text)
    # A question mark makes "king?" a question, but leaves "could you play the king?" a request.
    asking = bool(("?" in text and not _POLITE.search(text)) or _TELL_ME.search(text))
    return (
        _listed(words)
        or _listed(_switch_last(words))
        or _with_free_text(text)
        or _changed_mind(text, asking)
        or _about_a_move(words, asking)
        or _new_game(words)
        or _by_keyword(words)
        or Command(Intent.UNKNOWN)
    )


def _listed(words: list[str]) -> Command | None:
    exact = _index().exact
    if found := exact.get(" ".join(words)):
        return found
    numbers = [word for word in words if word.isdecimal()]
    found = exact.get(" ".join(_NUMBER if word.isdecimal() else word for word in words))
    return replace(found, value=numbers[0]) if found and numbers else None


def _switch_last(words: list[str]) -> list[str]:
    """Both "turn on the coach" and "turn the coach on" become "coach on"."""
    if words[:1] not in (["turn"], ["switch"]) or len(words) < 3:
        return words
    return [*words[2:], words[1]] if words[1] in ("on", "off", "up", "down") else words[1:]


def _changed_mind(text: str, asking: bool) -> Command | None:
    """For "five, no, the king", "the five instead of the king" and "actually, king"."""
    first, *later = _SECOND_THOUGHTS.split(text)
    meant = later[-1] if later else text.lower().partition("instead of")[0]
    move = read_move(normalize(meant)) if meant != text.lower() and not asking else None
    if move and (not later or read_move(normalize(first))):
        return Command(Intent.MOVE, replace(move, tentative=True))
    if move and re.match(r"\W*actually\b", text, re.IGNORECASE) and not move.explicit:
        return Command(Intent.CORRECT, move)
    return None


def _with_free_text(text: str) -> Command | None:
    if _SAY_THE.match(text):
        # "Say the total" is addressed to the game, and must not go out as chat.
        request = [word for word in normalize(text)[1:] if word != "again"]
        if found := _listed(request) or _about_a_move(request, asking=True):
            return found
    for opening, command in _index().openings:
        if match := opening.fullmatch(text.strip()):
            return replace(command, value=match["text"])
    return None


def _about_a_move(words: list[str], asking: bool) -> Command | None:
    text = " ".join(words)
    correcting = _CORRECTING.match(text)
    if correcting and correcting[0] and (move := read_move(text[correcting.end() :].split())):
        return Command(Intent.CORRECT, move)
    if move := read_move(words):
        return Command(Intent.WHAT_IF if asking else Intent.MOVE, move)
    mentioned = read_move(words, skip_other_words=True)
    if _NEGATIONS.intersection(words) and (mentioned or names_a_card(words)):
        return Command(Intent.NEGATED)
    is_question = asking or not _ASKING.isdisjoint(words[:1])
    if is_question and mentioned and {"tokens", "did", "played"}.isdisjoint(words):
        return Command(Intent.WHAT_IF, mentioned)
    return None


def _new_game(words: list[str]) -> Command | None:
    setup = read_setup(words)
    return Command(Intent.NEW_GAME, setup=setup) if setup else None


def _by_keyword(words: list[str]) -> Command | None:
    keywords = _index().keywords
    return next((keywords[word] for word in keywords if word in words), None)


def _meaning(entry: Entry, sentence: Sentence) -> Command:
    if rank := sentence.slots.get("rank"):
        return Command(entry.intent, MoveRequest(rank))
    value = next(map(str, sentence.slots.values()), entry.value)
    return Command(entry.intent, setting=entry.setting, value=value)


def _has_its_own_reader(entry: Entry) -> bool:
    """Moves and tables are said in too many orders for any list of templates."""
    return entry.intent in (Intent.MOVE, Intent.WHAT_IF, Intent.NEGATED) or (
        entry.intent is Intent.NEW_GAME and "{" in entry.say[0]
    )


@cache
def _index() -> _Index:
    index = _Index()
    openings: dict[str, Command] = {}
    for entry in entries():
        if _has_its_own_reader(entry):
            continue
        index.keywords |= dict.fromkeys(entry.keywords, Command(entry.intent))
        for sentence in sentences(entry.say + entry.also):
            if sentence.text.endswith("{text}"):
                openings[sentence.text.removesuffix(" {text}")] = _meaning(entry, sentence)
            else:
                words = normalize(sentence.text.replace("{number}", _NUMBER))
                index.exact.setdefault(" ".join(words), _meaning(entry, sentence))
    for opening in sorted(openings, key=len, reverse=True):
        pattern = rf"(?:please )?{opening.replace(' ', ' +')}[\s:,]+(?P<text>.+)"
        index.openings.append((re.compile(pattern, re.IGNORECASE), openings[opening]))
    return index
