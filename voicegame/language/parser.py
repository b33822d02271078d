"""The one parser, for speech and typing alike. It knows no word of any language."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from itertools import accumulate

from voicegame.language.command import Command
from voicegame.language.details import ChatMessage, Setting, Setup
from voicegame.language.intents import Intent, Topic, Trait
from voicegame.language.normalizer import Normalizer, PhraseTable, fold
from voicegame.language.reading.classifier import Classifier
from voicegame.language.reading.clauses import Clauses
from voicegame.language.reading.free_text import Reading
from voicegame.language.reading.guesser import Guess, Guesser
from voicegame.language.reading.listed import Listed
from voicegame.language.reading.move_talk import MoveTalk
from voicegame.language.reading.said import Said
from voicegame.language.reading.setup_reader import SetupReader
from voicegame.language.words import Words

MAX_LINE_LENGTH = 300
_LEAST_TO_SUGGEST = 0.3


def is_too_long(text: str) -> bool:
    """Measured as it will be read, since one character can stand for eighteen."""
    return len(text) > MAX_LINE_LENGTH or len(unicodedata.normalize("NFKC", text)) > MAX_LINE_LENGTH


class Parser:
    def __init__(
        self,
        words: Words,
        normalize: Normalizer,
        listed: Listed,
        classifier: Callable[[], Classifier],
    ) -> None:
        self._words, self._normalize, self._listed = words, normalize, listed
        self._classifier = classifier
        self._talk = MoveTalk(words, normalize)
        self._setups = SetupReader(words, normalize)
        self._fillers = PhraseTable((normalize.plain(filler), True) for filler in words.fillers)

    def parse(self, text: str) -> Command:
        if is_too_long(text):
            return Command(Intent.UNKNOWN)
        if text.strip() == "?":
            return Command(Intent.HELP)
        said = Said(text, self._normalize)
        command = self._read(said)
        if command.of(Setup).rule_set not in ("", *self._words.rule_sets):  # A family's rules.
            return command.filled("explicit", True)
        if command.intent is Intent.YES and self._talk.has("pointing", said):
            return replace(command, pointing=True)
        lasting = command.intent.has(Trait.IRREVERSIBLE) and not command.intent.has(
            Trait.NEVER_ASKED_ABOUT
        )
        if lasting and self._talk.has_question_mark(said):
            return replace(command, loose=True)
        return command

    def is_a_question(self, text: str) -> bool:
        return self._talk.has_question_mark(Said(text, self._normalize)) or (
            self._talk.opens_with("questions", self._normalize(text))
        )

    def strange_words(self, text: str) -> int:
        return self._guesser.strange_words(Said(text, self._normalize))

    def prepare(self) -> None:
        _ = self._clauses

    def _read(self, said: Said) -> Command:
        """The surest reading comes first."""
        listed = self._talk.plea(said) or self._listed.find(said.words)
        # A lone "say" may have lost an emoji or a filler that was to be sent.
        if listed and (listed.intent is not Intent.CHAT or len(said.words) > 1):
            return listed
        readings = self._listed.free_text.matches(said)
        if found := self._with_own_words(said, readings) or listed or self._by_its_parts(said):
            return found
        return self._guess(said, readings)

    def _by_its_parts(self, said: Said) -> Command | None:
        if found := self._talk.plain(said):
            return found
        if self._listed.only_agrees(said.words):
            return Command(Intent.YES)
        if self._adds_to_a_number(said.words):
            return None
        setup = self._setups.read(said.words)
        return Command(Intent.NEW_GAME, setup) if setup else None

    def _adds_to_a_number(self, words: list[str]) -> bool:
        """In "six, and the tokens", the six counts nothing."""
        return any(
            word.isdecimal() and self._talk.opens_with("additions", words[place:])
            for place, word in enumerate(words, 1)
        )

    def _guess(self, said: Said, readings: list[Reading]) -> Command:
        """A name can also be one of the game's words, as "Jack" and "Will" are."""
        named = [each for each in readings if each.bare.intent is not Intent.CHAT]
        if proper := [each.command for each in named if each.own_words.istitle()]:
            return replace(proper[0], loose=True)
        guess = self._clauses.guess(said)
        for command in (each.command for each in named if len(each.own_words.split()) == 1):
            asked_for = Command(Intent.ASK_FOR, Setting(command.of(Setting).setting))
            if not guess.is_clear or guess.command in (asked_for, Command(Intent.RULE_SET)):
                return replace(command, loose=True)
        if guess.command.intent is Intent.MOVE and self._talk.opens_with_a_refusal(said):
            return Command(Intent.NEGATED, loose=True)
        # "Turn the television down, I can't hear" is not for the game to obey.
        of_the_room = guess.command.intent.topic is Topic.SETTINGS and self._guesser.strays(said)
        if guess.is_clear and (guess.command.intent.has(Trait.HARMLESS) or not of_the_room):
            cards = tuple(self._talk.moves.cards_in(said.words))
            return replace(guess.command, loose=True, named=cards, perhaps=self._suggestion(guess))
        otherwise = None if self._guesser.strays(said) else self._talk.about_a_card(said)
        return Command(Intent.UNKNOWN, perhaps=self._suggestion(guess), otherwise=otherwise)

    def _suggestion(self, guess: Guess) -> str:
        """In the words that the help uses, so that the player learns them."""
        not_worth_asking = Trait.IRREVERSIBLE | Trait.ABOUT_A_MOVE | Trait.ASIDE
        if guess.chance < _LEAST_TO_SUGGEST or guess.command.intent.traits & not_worth_asking:
            return ""
        return self._listed.wordings.get(guess.command, "")

    @cached_property
    def _guesser(self) -> Guesser:
        return Guesser(self._words, self._classifier(), self._talk, self._setups)

    @cached_property
    def _clauses(self) -> Clauses:
        return Clauses(self._words, self._normalize, self._talk, self._guesser, self._exactly)

    def _exactly(self, said: Said) -> Command | None:
        return self._listed.find(said.words) or self._talk.plain(said)

    def _with_own_words(self, said: Said, readings: list[Reading]) -> Command | None:
        for reading in readings:
            own = said.other(reading.own_words)
            if reading.is_a_name and not self._guesser.is_a_name(own):
                continue
            if reading.bare.intent is not Intent.CHAT:
                return reading.command
            if reading.is_a_name:  # Chat goes to the whole table, whoever is named.
                return reading.bare
            if self._opens_with_a_filler(said, own.text):
                return None
            return self._for_the_game(said, own) or self._chat(said.text, reading)
        return None

    def _opens_with_a_filler(self, said: Said, own_words: str) -> bool:
        """Whether the word for "say" is only part of one, as in the French "dis-moi"."""
        verb_ends = len(said.other(said.text[: said.text.rindex(own_words)]).plain)
        lengths = [len(phrase.split()) for phrase, _ in self._fillers.scan(said.plain)]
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

    def _for_the_game(self, said: Said, own: Said) -> Command | None:
        """A request such as "say the total" must not go out as chat."""
        if not self._talk.has("addressing", said):
            return None
        if move := self._talk.moves.read(own.words):
            return Command(Intent.WHAT_IF, move)
        if (found := self._listed.find(own.words)) and not found.intent.has(Trait.IRREVERSIBLE):
            return found
        guess = self._clauses.guess(said)
        told = guess.is_clear and guess.command.intent.has(Trait.SAID_ALOUD)
        return guess.command if told else None
