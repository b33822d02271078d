"""Whisper at a microphone, on any runtime."""

from functools import lru_cache, partial

from voicegame_audio.listening.echo.blocks import Samples
from voicegame_audio.listening.recognizers.ear import Ear
from voicegame_audio.listening.recognizers.findings import Findings, Readings
from voicegame_audio.listening.recognizers.sound_alikes import SoundAlikes
from voicegame_audio.listening.recognizers.whisper.network import Network, encoder_inputs
from voicegame_audio.listening.recognizers.whisper.paths import Paths
from voicegame_audio.listening.recognizers.whisper.search import Search
from voicegame_audio.listening.recognizers.whisper.tokens import Tokens
from voicegame_models.hearing import Grammar

_LONGEST_PROMPT = 224  # Tokens. It is half of all that Whisper can hold.
_PINNED = 2
_ONE_WORD = 1.2  # Seconds.
_EXPECTED = 10


class Whisper:
    """Shared by every microphone and language. `tokenizer` is the content of tokenizer.json."""

    def __init__(self, tokenizer: bytes, network: Network) -> None:
        self.tokens = Tokens(tokenizer)
        self.network = network
        self._paths = lru_cache(maxsize=8)(partial(Paths, self.tokens))

    def speaks(self, language: str) -> bool:
        return f"<|{language}|>" in self.tokens.special

    def ear(self, language: str) -> "WhisperEar":
        return WhisperEar(self, language)

    def paths(self, grammar: Grammar) -> Paths:
        spellings = tuple(grammar.spellings.items())
        return self._paths((*grammar.sentences,), grammar.repeatable, grammar.wake_word, spellings)


class WhisperEar(Ear):
    transcribes = True

    def __init__(self, model: Whisper, language: str) -> None:
        self._model = model
        task = ("startoftranscript", language, "transcribe", "notimestamps")
        self._plain = [model.tokens.special[f"<|{name}|>"] for name in task]

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        # In noise, the beam would often drop the one word that is likeliest beforehand.
        heaviest = (text for text, weight in grammar.sentences.items() if weight >= 1)
        self._expected = [text for text in heaviest if " " not in text][:_EXPECTED]
        self._alikes = SoundAlikes(grammar) if grammar.sounds and not grammar.dictation else None

    def begin_examining(self, samples: Samples) -> None:
        self._decoder = self._model.network.encode(encoder_inputs(samples))

    async def examine(self, samples: Samples, so_far: Findings) -> Findings:
        pinned = list(so_far.scores or ())[:_PINNED]
        if so_far.seconds < _ONE_WORD:
            pinned += self._expected
        paths = self._model.paths(self._grammar)
        readings = await self._answer(Search(self._model.tokens, paths, pinned, so_far.seconds))
        alike = self._alikes.compare(readings) if self._alikes else None
        return so_far._replace(readings=readings, alike=alike)

    async def _answer(self, search: Search) -> Readings:
        tokens, words = self._model.tokens, f" {self._grammar.prompt}".rstrip()
        prompt = [tokens.special["<|startofprev|>"], *tokens.encode(words)][:_LONGEST_PROMPT]
        steps = search.run((prompt + self._plain, self._plain))
        try:
            step = next(steps)
            while True:
                step = steps.send(await self._decoder.step(step))
        except StopIteration as finished:
            readings: Readings = finished.value
            return readings
