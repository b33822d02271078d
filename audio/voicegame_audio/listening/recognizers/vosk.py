"""Vosk, listening for the grammar, with a second opinion on everything that it hears."""

import json
import os
import sys
from contextlib import chdir
from pathlib import Path
from typing import Any

import vosk

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.recognizers.base import Recognizer, RecognizerError
from voicegame_audio.listening.recognizers.model_folder import WAY_ON
from voicegame_models.hearing import Grammar, Hearing

_ENGLISH = ("play", "ace", "eleven", "ten", "of")
# Without somewhere else to go, Vosk forces every sound into a command.
_DECOYS = (
    "[unk] and but he she we they this was were with from have had so if or in at be been all out"
    " there here when like know think well right now good time one people face place case true"
    " free tree door more floor fine fire live life sick sex fix heaven late wait hate line mine"
    " then men back black green clean thing sing bring"
)


class VoskRecognizer:
    name = "vosk"

    def __init__(self, folder: Path, built_in: Recognizer | None) -> None:
        self._model = _load(folder)
        if not all(map(self._knows, _ENGLISH)):
            raise RecognizerError(f"That speech model is not for English. {WAY_ON}")
        self._built_in = built_in
        self._unrestricted = vosk.KaldiRecognizer(self._model, RATE)
        self._phrases: list[str] = []
        self._parts: list[bytes] = []
        self._decoded = 0
        self.expect(Grammar(sentences={}))

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._heard: Hearing | None = None
        if self._built_in:
            self._built_in.expect(grammar)
        phrases = [*grammar.sentences, *grammar.repeatable, *_DECOYS.split()]
        if grammar.wake_word:
            openers = {phrase.partition(" ")[0] for phrase in phrases}
            phrases += [grammar.wake_word, *(f"{grammar.wake_word} {w}" for w in sorted(openers))]
        if phrases == self._phrases:
            return
        # Vosk would drop an unknown word and keep the rest of its phrase, with another meaning.
        known = set(filter(self._knows, {word for phrase in phrases for word in phrase.split()}))
        usable = [phrase for phrase in phrases if known.issuperset(phrase.split())]
        # SetGrammar is missing on macOS and can abort elsewhere, so the decoder is replaced.
        listed = json.dumps(usable, ensure_ascii=False)
        self._decoder = vosk.KaldiRecognizer(self._model, RATE, listed)
        self._decoder.SetWords(True)
        self._phrases, self._decoded = phrases, 0

    def start(self) -> None:
        if self._decoded:
            self._decoder.FinalResult()
        self._parts, self._decoded, self._heard = [], 0, None
        if self._built_in:
            self._built_in.start()

    def add(self, samples: Samples) -> None:
        self._parts.append((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
        self._heard = None
        self._catch_up()
        if self._built_in:
            self._built_in.add(samples)

    def work_ahead(self) -> None:
        self.finish()

    def finish(self) -> Hearing:
        self._heard = self._heard or self._decode()
        return self._heard

    def _catch_up(self) -> None:
        self._decoder.AcceptWaveform(b"".join(self._parts[self._decoded :]))
        self._decoded = len(self._parts)

    def _decode(self) -> Hearing:
        self._catch_up()
        # Its own end-of-speech wait is 810 ms and cannot be set, so the result is forced.
        result = json.loads(self._decoder.FinalResult())
        self._decoded = 0
        second = self._built_in.finish() if self._built_in else Hearing(text="")
        if not all(map(self._knows, second.text.split())):
            return second
        text = result["text"] if self._is_sentence(result["text"]) else ""
        return Hearing(
            text=text,
            guesses=second.guesses,
            confidence=min((word["conf"] for word in result.get("result", ())), default=0.0),
            transcript=self._transcript() if text and text != second.text else None,
        )

    def _transcript(self) -> str:
        self._unrestricted.AcceptWaveform(b"".join(self._parts))
        return str(json.loads(self._unrestricted.FinalResult())["text"])

    def _is_sentence(self, text: str) -> bool:
        """Vosk learns only pairs of words from the phrases, so it can return them in any order."""
        grammar = self._grammar
        rest = f"{text} ".removeprefix(f"{grammar.wake_word} ").strip()
        repeatable = {word for phrase in grammar.repeatable for word in phrase.split()}
        return rest in grammar.sentences or repeatable.issuperset(rest.split())

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def _load(folder: Path) -> Any:
    vosk.SetLogLevel(-2)
    try:
        if sys.platform == "win32" and not str(folder).isascii():
            # There Vosk cannot open a path with accents, but a relative path has none.
            with chdir(folder):
                return vosk.Model(os.curdir)
        return vosk.Model(str(folder))
    except Exception as error:  # Vosk raises nothing more specific.
        raise RecognizerError(f"The speech model is damaged. {WAY_ON}") from error
