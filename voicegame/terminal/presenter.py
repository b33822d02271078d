"""Delivers what the dialogue says: to the game's voice, a screen reader or plain text."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voicegame.dialogue.effects import Cue, Effect, Hush, Say, Show
from voicegame.dialogue.scene import Board
from voicegame.dialogue.situation import Situation
from voicegame.terminal.transcript import Transcript
from voicegame_audio.speaking.voices.screen_reader import ScreenReader, open_screen_reader
from voicegame_audio.system import SoundSystem
from voicegame_models.settings import Output, Settings
from voicegame_models.sound import Sound

_SOUND_ALONE_SECONDS = 0.9
_BETWEEN_SOUNDS_SECONDS = 0.12


class Presenter:
    def __init__(
        self, sound: SoundSystem, transcript: Transcript, on_reader_lost: Callable[[], None]
    ) -> None:
        self.sound = sound
        self.transcript = transcript
        self._on_reader_lost = on_reader_lost
        self._reader: ScreenReader | None = None
        self._anticipated: tuple[Board, Settings] | None = None

    def present(self, effects: Sequence[Effect], settings: Settings) -> None:
        output = settings.output
        says = [effect for effect in effects if isinstance(effect, Say)]
        if output == "screen-reader" and not self._tell_reader(says, Hush() in effects):
            self._reader, output = None, "speech"
            self._on_reader_lost()
        if output == "speech":
            self.sound.start_voice()
        for effect in effects:
            match effect:
                case Hush():
                    self.sound.hush()
                case Cue(sound):
                    self.sound.play(sound)
                case Show(text) if output == "speech":
                    self.transcript.show(text)
                case Say() if not settings.effects_volume:  # The words need not wait for silence.
                    self._say(replace(effect, sounds=()), output)
                case Say():
                    self._say(effect, output)

    def anticipate(self, situation: Situation) -> None:
        settings, board = situation.settings, situation.board
        if board and settings.output == "speech" and (board, settings) != self._anticipated:
            from voicegame.dialogue.play.likely_replies import likely_replies  # Not for the menu.

            self._anticipated = board, settings
            replies = likely_replies(board, settings.verbosity)
            self.sound.anticipate([situation.language.render(reply) for reply in replies])

    def _say(self, say: Say, output: Output) -> None:
        sounds = _spaced_sounds(say)
        if output == "speech":
            self.sound.say(say.number, [*sounds, say.text], say.pitch)
        elif sounds:
            self.sound.say(say.number, [*sounds, _BETWEEN_SOUNDS_SECONDS])
        # A reader that was handed the text would also read it from the terminal.
        if say.printed and output != "screen-reader":
            self.transcript.show(say.text)

    def _tell_reader(self, says: list[Say], interrupt: bool) -> bool:
        """As one batch, since a reader does not report when it has finished."""
        self._reader = self._reader or open_screen_reader()
        if self._reader is None:
            return False
        if says:
            return self._reader.say(" ".join(say.text for say in says), interrupt)
        return not interrupt or self._reader.hush()


def _spaced_sounds(say: Say) -> list[Sound | float]:
    if say.sound_first:
        return [part for sound in say.sounds for part in (sound, _SOUND_ALONE_SECONDS)]
    cues = [sound for sound in say.sounds if not sound.background]
    spaced: list[Sound | float] = [part for cue in cues for part in (_BETWEEN_SOUNDS_SECONDS, cue)]
    return [*spaced[1:], *(sound for sound in say.sounds if sound.background)]
