"""A loaded Whisper, shared by every microphone and language."""

from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path

from voicegame_audio.listening.echo.blocks import Samples
from voicegame_audio.listening.recognizers.base import RecognizerError
from voicegame_audio.listening.recognizers.evidence import Readings
from voicegame_audio.listening.recognizers.whisper.network import Decoding, Network
from voicegame_audio.listening.recognizers.whisper.paths import Paths
from voicegame_audio.listening.recognizers.whisper.search import Search
from voicegame_audio.listening.recognizers.whisper.tokens import Tokens
from voicegame_models.hearing import Grammar
from voicegame_models.phrase import Phrase

_LONGEST_PROMPT = 224  # Tokens. It is half of all that Whisper can hold.


class Whisper:
    def __init__(self, folder: Path) -> None:
        try:
            self._tokens = Tokens(folder)
            self._network = Network(folder)
        except Exception as error:  # ONNX Runtime's errors share no other base.
            raise RecognizerError(Phrase("recognizer-damaged", name="Whisper")) from error
        self._paths = lru_cache(maxsize=8)(partial(Paths, self._tokens))
        self._encoders = ThreadPoolExecutor(thread_name_prefix="whisper")

    def speaks(self, language: str) -> bool:
        return f"<|{language}|>" in self._tokens.special

    def encode(self, samples: Samples) -> Future[Decoding]:
        """On another thread, so that the quick ears can work meanwhile."""
        return self._encoders.submit(Decoding, self._network, samples)

    def read(
        self,
        encoded: Future[Decoding],
        seconds: float,
        language: str,
        grammar: Grammar,
        pinned: Collection[str],
    ) -> Readings:
        """The voice itself lasts for these seconds of the samples."""
        tokens = self._tokens
        task = ("startoftranscript", language, "transcribe", "notimestamps")
        plain = [tokens.special[f"<|{name}|>"] for name in task]
        prompt = [tokens.special["<|startofprev|>"], *tokens.encode(f" {grammar.prompt}".rstrip())]
        del prompt[_LONGEST_PROMPT:]
        spellings = tuple(grammar.spellings.items())
        paths = self._paths((*grammar.sentences,), grammar.repeatable, grammar.wake_word, spellings)
        search = Search(encoded.result(), tokens, paths, pinned, seconds)
        return search.run((prompt + plain, plain))
