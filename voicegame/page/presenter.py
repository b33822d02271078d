"""The runtime's output port for one page: what changed on the screen, and what is said."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from voicegame.dialogue.effects import (
    AskForFile,
    Cue,
    Effect,
    HandOver,
    Hush,
    OnPage,
    Say,
    Share,
    Show,
)
from voicegame.dialogue.inputs import MAX_FILE_BYTES
from voicegame.dialogue.situation import Situation
from voicegame.language.language import Language
from voicegame.page.screen.table import Drawing
from voicegame.page.screen.whole import draw_screen
from voicegame.page.words import page_words
from voicegame_models.settings import Settings


def encode(**message: object) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True)
class Presentation:
    """The messages for one input, and what they were made from."""

    messages: list[str]
    effects: Sequence[Effect]
    language: Language
    natural: Settings | None  # Given if the lines are to be sent in the natural voice too.


class PagePresenter:
    def __init__(
        self,
        send: Callable[[Presentation], object],
        link: str,
        natural_languages: Collection[str] = (),
        words: Callable[[Language], dict[str, str]] = page_words,
    ) -> None:
        """`link` is the page's address for friends."""
        self._send, self._link, self._words = send, link, words
        self._natural_languages = natural_languages
        self._language: Language | None = None
        self._drawn_from: Situation | None = None
        self._drawn: Drawing = {}

    def present(self, effects: Sequence[Effect], situation: Situation) -> None:
        messages = []
        if (language := situation.language) is not self._language:
            self._language, words = language, self._words(language)
            messages.append(encode(type="words", language=language.code, words=words))
        speaker = speaker_in(situation, self._natural_languages)
        changes = self._redraw(situation, speaker)
        told = [item for effect in effects if (item := _told(effect))]
        if changes or told:
            messages.append(encode(type="update", screen=changes, told=told))
            natural = situation.settings if speaker == "natural" else None
            self._send(Presentation(messages, effects, language, natural))

    def _redraw(self, situation: Situation, speaker: str) -> Drawing:
        if situation is self._drawn_from:
            return {}
        before, self._drawn = self._drawn, draw_screen(situation, self._link, speaker)
        self._drawn_from = situation
        return {part: now for part, now in self._drawn.items() if before.get(part, ...) != now}


def speaker_in(situation: Situation, natural_languages: Collection[str]) -> str:
    settings = situation.settings
    if settings.output != "speech":
        return "reader"
    natural = settings.natural_voice and settings.language in natural_languages
    return "natural" if natural else "device"


def _told(effect: Effect) -> Drawing | None:
    match effect:
        case Say():
            sounds = [sound.model_dump() for sound in effect.sounds]
            return {**vars(effect), "type": "say", "sounds": sounds}
        case Show(text):
            return {"type": "show", "text": text}
        case Cue(sound):
            return {"type": "cue", "sound": sound.model_dump()}
        case Hush():
            return {"type": "hush"}
        case HandOver(name, text):
            return {"type": "save", "name": name, "text": text}
        case AskForFile(purpose):
            return {"type": "open", "purpose": purpose, "most_bytes": MAX_FILE_BYTES}
        case Share(text):
            return {"type": "share", "text": text}
        case OnPage():
            return {"type": "do", "what": effect.value}
    return None
