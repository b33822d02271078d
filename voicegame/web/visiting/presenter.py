"""The runtime's output port for one page: what changed on the screen, and what is said."""

import asyncio
from collections.abc import Sequence

from voicegame.dialogue.effects import Cue, Effect, Hush, OnPage, Say, Show
from voicegame.dialogue.situation import Situation
from voicegame.language.language import Language
from voicegame.page.screen.table import Drawing
from voicegame.page.screen.whole import draw_screen
from voicegame.page.words import page_words
from voicegame.web.sound.natural_voices import ClipSender, NaturalVoices
from voicegame.web.visiting.page_socket import PageSocket, encode
from voicegame_models.settings import Settings


class PagePresenter:
    """Made on the loop. It then draws on the visitor's thread, and sends on the loop."""

    def __init__(self, page: PageSocket, voices: NaturalVoices) -> None:
        self._page, self._voices = page, voices
        self._loop = asyncio.get_running_loop()
        self._clips = ClipSender(voices, page.send_clip)
        self._language: Language | None = None
        self._drawn_from: Situation | None = None
        self._drawn: Drawing = {}

    def present(self, effects: Sequence[Effect], situation: Situation) -> None:
        messages = []
        if (language := situation.language) is not self._language:
            self._language = self._page.language = language
            words = page_words(language)
            messages.append(encode(type="words", language=language.code, words=words))
        speaker = speaker_in(situation, self._voices)
        changes = self._redraw(situation, speaker)
        told = [item for effect in effects if (item := _told(effect))]
        if changes or told:
            messages.append(encode(type="update", screen=changes, told=told))
            natural = situation.settings if speaker == "natural" else None
            self._loop.call_soon_threadsafe(self._send, messages, effects, natural)

    def close(self) -> None:
        self._clips.hush()

    def _redraw(self, situation: Situation, speaker: str) -> Drawing:
        if situation is self._drawn_from:
            return {}
        before, self._drawn = self._drawn, draw_screen(situation, self._page.link, speaker)
        self._drawn_from = situation
        return {part: now for part, now in self._drawn.items() if before.get(part, ...) != now}

    def _send(
        self, messages: list[str], effects: Sequence[Effect], natural: Settings | None
    ) -> None:
        for message in messages:
            self._page.send(message)
        for effect in effects:
            if isinstance(effect, Hush):
                self._clips.hush()
            elif isinstance(effect, Say) and natural:
                self._clips.say(effect, natural)


def speaker_in(situation: Situation, voices: NaturalVoices) -> str:
    settings = situation.settings
    if settings.output != "speech":
        return "reader"
    natural = settings.natural_voice and settings.language in voices.languages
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
        case OnPage():
            return {"type": "do", "what": effect.value}
    return None
