"""The one parser, for speech and typing alike. It knows no word of any language."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, islice

from voicegame.language.command import Command
from voicegame.language.details import ChatMessage, Setting, Setup
from voicegame.language.intents import Intent, Trait
from voicegame.language.normalizer import Normalizer, PhraseTable, fold
from voicegame.language.reading.clauses import Clauses
from voicegame.language.reading.free_text import FreeText, Reading
from voicegame.language.reading.guesser import Guesser
from voicegame.language.reading.move_reader import MoveReader
from voicegame.language.reading.move_talk import MoveTalk
from voicegame.language.reading.setup_reader import SetupReader
from voicegame.language.templates import ABOUT_MOVES, NAME, NUMBER, RANK, SLOT_WORDS, TEXT, Grammar
from voicegame.language.words import Words

MAX_LINE_LENGTH = 300

_NUMBER, _RANK = SLOT_WORDS[NUMBER], SLOT_WORDS[RANK]
# What the game can be told to say, or to say differently.
_SAID_ALOUD = {Intent.REPEAT, Intent.RAISE, Intent.LOWER, Intent.WHAT_IF, Intent.CODE, Intent.RULES}
_SAID_ALOUD |= {Intent.HAND, Intent.TOTAL, Intent.TOKENS, Intent.TURN, Intent.LAST_PLAYS}
_SAID_ALOUD |= {Intent.LEADER, Intent.NEXT_PLAYER, Intent.PLAYERS, Intent.SET}
_NOT_SUGGESTED = {*ABOUT_MOVES, Intent.UNFINISHED, Intent.NO, Intent.CANCEL, Intent.THANKS}
_NOT_SUGGESTED |= {
    Intent.STOP,
    Intent.SKIP,
    Intent.DONT_KNOW,
    Intent.HELLO,
}  # Not worth a question.
_ASKED_IF_DOUBTED = {i for i in Intent if i.has(Trait.IRREVERSIBLE)} - {Intent.CHAT, Intent.YES}


class Parser:
    def __init__(
        self, words: Words, grammar: Grammar, normalize: Normalizer, others: Mapping[str, Command]
    ) -> None:
        self._words = words
        self._grammar = grammar
        self._normalize = normalize
        self._moves = MoveReader(words, normalize)
        self._talk = MoveTalk(words, normalize)
        self._setups = SetupReader(words, normalize)
        self._fillers = PhraseTable((normalize.plain(filler), True) for filler in words.fillers)
        self._exact = {tuple(normalize(text)): command for text, command in others.items()}
        free = []
        for text, meaning in grammar.meanings():
            if NAME in text or TEXT in text:
                free.append((text, meaning))
            else:
                self._exact.setdefault(normalize.template(text), meaning)
        self._free_text = FreeText(words, normalize.variants, free)

    def parse(self, text: str) -> Command:
        command = self._read(text)
        if command.of(Setup).rule_set not in ("", *self._words.rule_sets):  # A family's rules.
            return command.filled("explicit", True)
        if command.intent in _ASKED_IF_DOUBTED and self._talk.has_question_mark(text):
            return replace(command, loose=True)
        return command

    def prepare(self) -> None:
        _ = self._clauses

    def _read(self, text: str) -> Command:
        """The surest reading comes first."""
        if len(text) > MAX_LINE_LENGTH:
            return Command(Intent.UNKNOWN)
        if text.strip() == "?":
            return Command(Intent.HELP)
        words = self._normalize(text)
        listed = self._talk.plea(text) or self._listed(words)
        # A lone "say" may have lost an emoji or a filler that was to be sent.
        if listed and (listed.intent is not Intent.CHAT or len(words) > 1):
            return listed
        readings = list(self._free_text.matches(text))
        if found := self._with_own_words(text, readings) or listed or self._talk.plain(text):
            return found
        if self._only_agrees(words):
            return Command(Intent.YES)
        if setup := self._setups.read(words):
            return Command(Intent.NEW_GAME, setup)
        guess = self._guess(text, readings)
        if guess and guess.intent is Intent.MOVE and guess.move:
            guess = replace(guess, details=replace(guess.move, tentative=True))
        if guess is None:
            return Command(Intent.UNKNOWN, perhaps=self._suggestion(text))
        return replace(guess, loose=True)

    def _suggestion(self, text: str) -> str:
        """In the words that the help uses, so that the player learns them."""
        meant = self._guesser.suggestion(text)
        if meant is None or meant.intent.has(Trait.IRREVERSIBLE) or meant.intent in _NOT_SUGGESTED:
            return ""
        entries = (entry for entry in self._grammar if entry.intent is meant.intent)
        for entry in entries:
            listened_for = (sentence.text for sentence in self._grammar.sentences(entry.say[:1]))
            for words in (entry.example, *islice(listened_for, 1)):
                if words and self._listed(self._normalize(words)) == meant:
                    return words
        return ""

    def _guess(self, text: str, readings: list[Reading]) -> Command | None:
        """A name can also be one of the game's words, as "Jack" and "Will" are."""
        named = [each for each in readings if each.bare.intent is not Intent.CHAT]
        proper = [each.command for each in named if each.own_words.istitle()]
        one_word = [each.command for each in named if len(each.own_words.split()) == 1]
        guess = proper[0] if proper else self._clauses.guess(text)
        setting = one_word[0].of(Setting).setting if one_word else ""
        if one_word and guess in (None, Command(Intent.ASK_FOR, Setting(setting))):
            return one_word[0]
        return guess

    def _only_agrees(self, words: list[str]) -> bool:
        """For several ways of agreeing in a row: "yes, definitely, that one"."""
        ends, yes = [0], Command(Intent.YES)
        for end in range(1, len(words) + 1):
            if any(self._exact.get(tuple(words[start:end])) == yes for start in ends):
                ends.append(end)
        return bool(words) and len(words) in ends

    @cached_property
    def _guesser(self) -> Guesser:
        """It reads thousands of examples, so it waits until a sentence needs it."""
        return Guesser(self._words, self._grammar.meanings(near=True), self._normalize)

    @cached_property
    def _clauses(self) -> Clauses:
        return Clauses(self._words, self._normalize, self._guesser, self._exactly)

    def _exactly(self, text: str) -> Command | None:
        return self._listed(self._normalize(text)) or self._talk.plain(text)

    def _listed(self, words: list[str]) -> Command | None:
        if found := self._exact.get(tuple(words)):
            return found
        for place, word in enumerate(words):
            before, after = words[:place], words[place + 1 :]
            if word.isdecimal() and (found := self._exact.get((*before, _NUMBER, *after))):
                return found.filled("number", int(word))
            if found := self._exact.get((*before, _RANK, *after)):
                for rank in self._moves.cards_in([word]):
                    return found.filled("rank", rank)
        return None

    def _with_own_words(self, text: str, readings: list[Reading]) -> Command | None:
        for reading in readings:
            command, own_words, is_a_name = reading
            if is_a_name and not self._guesser.is_a_name(own_words):
                continue
            if command.intent is not Intent.CHAT:
                return reading.command
            if is_a_name:  # Chat goes to the whole table, whoever is named.
                return command
            if self._opens_with_a_filler(text, own_words):
                return None
            return self._for_the_game(text, own_words) or self._chat(text, reading)
        return None

    def _opens_with_a_filler(self, text: str, own_words: str) -> bool:
        """Whether the word for "say" is only part of one, as in the French "dis-moi"."""
        words = self._normalize.plain(text)
        verb_ends = len(self._normalize.plain(text[: text.rindex(own_words)]))
        lengths = [len(said.split()) for said, _ in self._fillers.scan(words)]
        return any(
            length > 1 and end - length < verb_ends <= end
            for length, end in zip(lengths, accumulate(lengths), strict=True)
        )

    def _chat(self, text: str, chat: Reading) -> Command:
        for which, phrases in self._words.lists.get("phrase", {}).items():
            if fold(chat.own_words).rstrip(".\u0964") in map(fold, phrases):
                return Command(Intent.CHAT, ChatMessage(which))
        # With a comma the verb may only be calling someone: "Say, is there any coffee?"
        calling = text[: text.rindex(chat.own_words)].rstrip().endswith(",")
        return replace(chat.command, loose=chat.bare.loose or calling)

    def _for_the_game(self, text: str, own_words: str) -> Command | None:
        """A request such as "say the total" must not go out as chat."""
        if not self._talk.has("addressing", text):
            return None
        words = self._normalize(own_words)
        if move := self._moves.read(words):
            return Command(Intent.WHAT_IF, move)
        if (found := self._listed(words)) and not found.intent.has(Trait.IRREVERSIBLE):
            return found
        found = self._clauses.guess(text)
        return found if found and found.intent in _SAID_ALOUD else None
