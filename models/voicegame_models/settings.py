"""Everything that a player can set. Each description is the comment in the settings file."""

import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from voicegame_models.base import Frozen
from voicegame_models.game import MAX_SEATS, OPPONENT_LEVELS, Level
from voicegame_models.keys import KeyAction, key_name
from voicegame_models.rule_set import TokenCount
from voicegame_models.sound import SoundSettings
from voicegame_models.text import plain, plain_name

SETTINGS_VERSION = 1


def _folded(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return re.sub(r"[ _]", "-", unicodedata.normalize("NFKC", value).strip(" .").casefold())


def _number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a number")
    return int(value) if isinstance(value, str) and value.strip().isdecimal() else value


def _levels(value: Any) -> Any:
    listed = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(listed, list | tuple) or any(
        _folded(level) not in OPPONENT_LEVELS for level in listed
    ):
        raise ValueError("each must be easy, medium or hard")
    return [_folded(level) for level in listed]


def _wake_word(text: str) -> str:
    words = " ".join(text.casefold().split())
    letters = all(unicodedata.category(char)[0] in "LM" or char in "' " for char in words)
    if not letters or not re.fullmatch(r"\S{2,20}( \S{2,20}){0,2}", words):
        raise ValueError("it must be one to three words")
    return words


Number = BeforeValidator(_number)
Word = BeforeValidator(_folded)
Text = Annotated[str, Field(max_length=200), AfterValidator(plain)]
Output = Literal["speech", "screen-reader", "text"]
Verbosity = Literal["normal", "short", "brief"]
_SOUND = SoundSettings()


class Settings(Frozen):
    rate: Annotated[int, Number] = Field(
        default=_SOUND.rate, ge=80, le=600, description="a number of words a minute, from 80 to 600"
    )
    voice: Text = Field(default="", description="a voice's name, or empty for the usual one")
    natural_voice: bool = Field(default=False, description="true or false, for the Piper voice")
    language: Annotated[str, Word] = Field(
        default="en", pattern=r"^[a-z]{2,3}(-[a-z]{2,8})?$", description="en, es, fr or hi"
    )
    speech_volume: Annotated[int, Number] = Field(
        default=_SOUND.speech_volume, ge=10, le=100, description="a number from 10 to 100"
    )
    effects_volume: Annotated[int, Number] = Field(
        default=_SOUND.effects_volume, ge=0, le=100, description="a number from 0 to 100"
    )
    speakers: Text = Field(default="", description="a device's name, or empty for the usual one")
    microphone: Text = Field(default="", description="a device's name, or empty for the usual one")
    output: Annotated[Output, Word] = Field(
        default="speech", description="speech, screen-reader or text"
    )
    verbosity: Annotated[Verbosity, Word] = Field(
        default="normal", description="normal, short or brief"
    )
    bot_pace: Annotated[Literal["fast", "normal", "slow"], Word] = Field(
        default="normal", description="fast, normal or slow"
    )
    confirmation: Annotated[Literal["never", "unsure", "always"], Word] = Field(
        default="unsure", description="never, unsure or always"
    )
    warnings: bool = Field(
        default=True, description="true or false, to confirm a spoken losing move"
    )
    coach: bool = Field(default=False, description="true or false, for remarks on costly moves")
    listening: Annotated[Literal["auto", "open", "wake-word"], Word] = Field(
        default="auto", description="auto, open or wake-word"
    )
    wake_word: Annotated[str, AfterValidator(_wake_word)] = Field(
        default="hey dealer", description="one to three words"
    )
    headphones: bool = Field(
        default=False, description="true or false, to listen beside a screen reader"
    )
    echo_typing: bool = Field(default=False, description="true or false, to speak each typed key")
    quick_keys: bool = Field(default=False, description="true or false, for single-letter keys")
    opponents: Annotated[tuple[Level, ...], BeforeValidator(_levels)] = Field(
        default=(Level.MEDIUM,),
        min_length=1,
        max_length=MAX_SEATS - 1,
        description="a list of one to five of easy, medium and hard",
    )
    tokens: Annotated[TokenCount, Number] = Field(default=9, description="3, 6, 9 or 12")
    rule_set: Text = Field(
        default="baazi", description="baazi, playroom, classic or the name of a rules file"
    )
    rising_only: bool = Field(default=False, description="true or false, for the house rule")
    name: Annotated[str, AfterValidator(lambda name: name and plain_name(name))] = Field(
        default="", description="a name of at most 24 characters, other than 'you'"
    )
    server: str = Field(
        default="",
        max_length=200,
        pattern=r"^[^\x00-\x1f<>]*$",
        description="a server's address, or empty for the local network",
    )
    read_back: bool = Field(
        default=True, description="true or false, for time to cancel a move online"
    )
    chat: bool = Field(default=True, description="true or false, to hear chat")
    keys: dict[KeyAction, Annotated[str, AfterValidator(key_name)]] = Field(
        default={}, description='an action and its key, such as total = "f5"'
    )

    @property
    def sound(self) -> SoundSettings:
        return SoundSettings(**{name: getattr(self, name) for name in SoundSettings.model_fields})

    def changed(self, **changes: Any) -> "Settings":
        """Raises `ValueError` for a value that the setting cannot have."""
        return Settings.model_validate(vars(self) | changes)


def allowed_values(setting: str) -> str:
    return Settings.model_fields[setting].description or ""
