"""Vosk, listening for the grammar."""

import json
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path

import vosk
from unicode_rbnf import RbnfEngine

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.recognizers.accents import without_accents
from voicegame_audio.listening.recognizers.ear import Ear, RecognizerError
from voicegame_audio.listening.recognizers.findings import Findings
from voicegame_audio.listening.recognizers.vosk.word_list import WordList
from voicegame_audio.listening.recognizers.vote import Vote
from voicegame_models.hearing import Grammar
from voicegame_models.phrase import Phrase


class Vosk:
    """The loaded model, shared by every microphone."""

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        try:
            with without_accents(folder) as path:
                self.model = vosk.Model(str(path))
        except Exception as error:  # Vosk raises nothing more specific.
            raise RecognizerError(Phrase("recognizer-damaged", name="Vosk")) from error

    def ear(self, language: str) -> "VoskEar":
        return VoskEar(self)

    def knows(self, word: str) -> bool:
        return bool(self.model.vosk_model_find_word(word) >= 0)

    def speaks(self, language: str) -> bool:
        """A model does not name its language, but any that is of use can count in it."""
        numbers = RbnfEngine.for_language(language)
        words = [numbers.format_number(number).text for number in (10, 11)]
        return all(map(self.knows, " ".join(words).split()))


class VoskEar(Ear):
    """One microphone's decoder, which keeps up with the voice as it comes."""

    def __init__(self, model: Vosk) -> None:
        self._model = model
        self._phrases: list[str] = []
        self._parts: list[bytes] = []
        self._decoded = 0

    def expect(self, grammar: Grammar) -> None:
        self._words = WordList(grammar, self._model.knows)
        if self._words.phrases == self._phrases:
            return
        # SetGrammar is missing on macOS and can abort elsewhere, so the decoder is replaced.
        listed = json.dumps(self._words.phrases, ensure_ascii=False)
        self._decoder = vosk.KaldiRecognizer(self._model.model, RATE, listed)
        self._decoder.SetWords(True)
        self._phrases, self._decoded = self._words.phrases, 0

    def start(self) -> None:
        if self._decoded:
            self._decoder.FinalResult()
        self._parts, self._decoded = [], 0

    def add(self, samples: Samples) -> None:
        self._parts.append((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
        self._catch_up()

    async def examine(self, samples: Samples, so_far: Findings) -> Findings:
        self._catch_up()
        # Its own end-of-speech wait is 810 ms and cannot be set, so the result is forced.
        result = json.loads(self._decoder.FinalResult())
        self._decoded = 0
        confidence = min((word["conf"] for word in result.get("result", ())), default=0.0)
        text = self._words.sentence(result["text"])
        vote = Vote(text, confidence, self._can_hear, partial(self._likeness, text))
        return so_far._replace(votes=(*so_far.votes, vote))

    def _likeness(self, sentence: str) -> float:
        """From 0 to 1, how like this sentence the voice is when decoded with no grammar."""
        unrestricted = vosk.KaldiRecognizer(self._model.model, RATE)
        unrestricted.AcceptWaveform(b"".join(self._parts))
        transcript = json.loads(unrestricted.FinalResult())["text"]
        listed = self._words.as_listed
        return SequenceMatcher(None, listed(transcript), listed(sentence)).ratio()

    def _can_hear(self, sentence: str) -> bool:
        return all(map(self._model.knows, self._words.as_listed(sentence).split()))

    def _catch_up(self) -> None:
        self._decoder.AcceptWaveform(b"".join(self._parts[self._decoded :]))
        self._decoded = len(self._parts)
