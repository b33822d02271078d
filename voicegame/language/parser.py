"""The one parser, for speech and typing alike. It knows no word of any language."""

from collections.abc import Mapping
from dataclasses import replace

from voicegame.language.command import Command, MoveRequest
from voicegame.language.free_text import FreeText
from voicegame.language.intents import Intent
from voicegame.language.move_reader import MoveReader
from voicegame.language.normalizer import Normalizer, PhraseTable
from voicegame.language.setup_reader import SetupReader
from voicegame.language.templates import NAME, NUMBER, RANK, TEXT, Entry, Grammar, Sentence
from voicegame.language.words import Words

MAX_LINE_LENGTH = 300

_ANY = MAX_LINE_LENGTH
_SLOTS = {NUMBER: "0number", RANK: "0rank"}  # As words, so that they survive normalizing.
# Moves and tables are said in too many orders for any list of templates.
_READ_BY_PARTS = (Intent.MOVE, Intent.WHAT_IF, Intent.NEGATED, Intent.CORRECT, Intent.NEW_GAME)


class Parser:
    def __init__(
        self, words: Words, grammar: Grammar, normalize: Normalizer, others: Mapping[str, Command]
    ) -> None:
        self._normalize = normalize
        self._moves = MoveReader(words, normalize)
        self._setups = SetupReader(words, normalize)
        cues = dict(words.cues) | {"doubtful": words.move.doubtful}
        self._cues = {
            cue: PhraseTable((normalize.plain(phrase), True) for phrase in phrases)
            for cue, phrases in cues.items()
        }
        self._exact: dict[str, Command] = {}
        free = []
        for entry in grammar:
            templates = entry.say + entry.also
            if entry.intent in _READ_BY_PARTS:
                templates = tuple(
                    t for t in templates if "{" not in t and entry.intent is not Intent.MOVE
                )
            for sentence in grammar.sentences(templates, keep=True):
                if NAME in sentence.text or TEXT in sentence.text:
                    free.append((sentence.text, _meaning(entry, sentence)))
                else:
                    self._exact.setdefault(self._key(sentence.text), _meaning(entry, sentence))
        self._exact |= {self._key(text): command for text, command in others.items()}
        self._free_text = FreeText(words, free)
        self._known = {word for key in self._exact for word in key.split()}
        self._set_phrases = {
            text for names in words.lists.get("phrase", {}).values() for text in names
        }

    def parse(self, text: str) -> Command:
        if len(text) > MAX_LINE_LENGTH:
            return Command(Intent.UNKNOWN)
        if text.strip() == "?":
            return Command(Intent.HELP)
        words = self._normalize(text)
        listed = self._listed(words)
        if listed and listed.intent is not Intent.CHAT:
            return listed
        readings = list(self._free_text.matches(text))
        return (
            self._with_own_words(text, readings, listed)
            or listed
            or self._about_a_move(text, words)
            or self._new_game(words)
            or next((c for c, _ in readings if len(c.text.split()) <= 2), None)
            or Command(Intent.UNKNOWN)
        )

    def _key(self, sentence: str) -> str:
        for slot, word in _SLOTS.items():
            sentence = sentence.replace(slot, word)
        return " ".join(self._normalize(sentence))

    def _listed(self, words: list[str]) -> Command | None:
        if found := self._exact.get(" ".join(words)):
            return found
        for place, word in enumerate(words):
            before, after = words[:place], words[place + 1 :]
            if word.isdecimal() and (
                found := self._exact.get(" ".join([*before, "0number", *after]))
            ):
                return replace(found, number=int(word))
            if found := self._exact.get(" ".join([*before, "0rank", *after])):
                for rank in self._moves.cards_in([word]):
                    return replace(found, move=MoveRequest(rank))
        return None

    def _with_own_words(
        self, text: str, readings: list[tuple[Command, bool]], listed: Command | None
    ) -> Command | None:
        for command, is_a_name in readings:
            words = self._normalize(command.text)
            if command.intent is Intent.CHAT:
                if listed and command.text.casefold().rstrip(".") in self._set_phrases:
                    return listed
                if self._has("addressing", text):  # "Say the total" must not go out as chat.
                    move = self._moves.read(words)
                    return self._listed(words) or (
                        Command(Intent.WHAT_IF, move) if move else command
                    )
            if not is_a_name or (words and self._known.isdisjoint(words)):
                return command
        return None

    def _has(self, cue: str, text: str) -> bool:
        return any(found for _, found in self._cues[cue].scan(self._normalize.plain(text)))

    def _split(self, cue: str, text: str) -> list[str]:
        """The stretches of a sentence around each of a cue's phrases."""
        found = self._cues[cue].scan(self._normalize.plain(text))
        return " ".join("|" if is_cue else said for said, is_cue in found).split("|")

    def _read(self, text: str) -> MoveRequest | None:
        return self._moves.read(self._normalize(text))

    def _about_a_move(self, text: str, words: list[str]) -> Command | None:
        # A question mark makes "king?" a question, but leaves "could you play the king?" a request.
        asking = ("?" in text and not self._has("requests", text)) or self._has("telling", text)
        *before, corrected = self._split("corrections", text)
        move = self._read(corrected) if before and not "".join(before).strip() else None
        # "Actually, play the king" is a request, and "no, play the king" is not.
        if move and not (move.explicit and self._moves.read(words)):
            return Command(Intent.CORRECT, move)
        if move := self._moves.read(words):
            doubtful = not move.explicit and self._has("doubtful", text)
            bare = move.ordinal and len(words) == 1
            if asking:
                return Command(Intent.WHAT_IF, move)
            return Command(
                Intent.MOVE, replace(move, tentative=doubtful or bare or self._has("hedges", text))
            )
        first, *later = self._split("second_thoughts", text)
        meant, *rejected = self._split("instead_of", text)
        move = self._read(later[-1]) if later and self._read(first) else None
        if not asking and (move := move or (self._read(meant) if rejected else None)):
            return Command(Intent.MOVE, replace(move, tentative=True))
        mentioned = self._moves.read(words, _ANY)
        if self._has("negations", text) and (mentioned or self._moves.cards_in(words)):
            return Command(Intent.NEGATED)
        is_question = asking or not self._split("questions", " ".join(words))[0].strip()
        if is_question and mentioned and not self._has("past", text):
            return Command(Intent.WHAT_IF, mentioned)
        return None

    def _new_game(self, words: list[str]) -> Command | None:
        setup = self._setups.read(words)
        return Command(Intent.NEW_GAME, setup=setup) if setup else None


def _meaning(entry: Entry, sentence: Sentence) -> Command:
    which = next(map(str, sentence.slots.values()), entry.which)
    return replace(entry.command, which=which)
