"""Everything that a player can set. Each is declared here, and nowhere else."""

import re
import unicodedata
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from voicegame_models.base import Frozen
from voicegame_models.capability import Capability
from voicegame_models.game import MAX_SEATS, OPPONENT_LEVELS, Level
from voicegame_models.keys import KeyAction, key_name
from voicegame_models.rule_set import TokenCount
from voicegame_models.setting_declaration import About, Declaration, Group, Trial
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
_DEVICE = "a device's name, or part of one; empty for the usual one"


class Settings(Frozen):
    language: Annotated[
        str, Word, Field(pattern=r"^[a-z]{2,3}(-[a-z]{2,8})?$"), About("en, es, fr or hi")
    ] = "en"
    rate: Annotated[
        int,
        Field(ge=80, le=600),
        Number,
        About("words a minute", Group.SPEECH, step=30, trial=Trial(lambda n: not 100 <= n <= 450)),
    ] = _SOUND.rate
    voice: Annotated[
        Text,
        About(
            "a voice's name, or part of one; empty for the usual one",
            Group.SPEECH,
            Capability.DEVICES,
            implies={"natural_voice": False},
        ),
    ] = ""
    natural_voice: Annotated[bool, About("the downloaded voice narrates", Group.SPEECH)] = False
    verbosity: Annotated[Verbosity, Word, About("how much is said", Group.SPEECH)] = "normal"
    output: Annotated[
        Output,
        Word,
        About(
            "who speaks",
            Group.SPEECH,
            choice_needs={"text": Capability.TERMINAL},
            trial=Trial(lambda output: output != "speech", seconds=30),
        ),
    ] = "speech"
    speech_volume: Annotated[
        int,
        Field(ge=10, le=100),
        Number,
        About("the narrator's loudness", Group.SOUND, step=10, trial=Trial(lambda n: n < 30)),
    ] = _SOUND.speech_volume
    effects_volume: Annotated[
        int, Field(ge=0, le=100), Number, About("the sounds' loudness", Group.SOUND, step=10)
    ] = _SOUND.effects_volume
    speakers: Annotated[Text, About(_DEVICE, Group.SOUND, Capability.DEVICES, trial=Trial())] = ""
    microphone: Annotated[Text, About(_DEVICE, Group.SOUND, Capability.DEVICES, trial=Trial())] = ""
    confirmation: Annotated[
        Literal["never", "unsure", "always"],
        Word,
        About("when a spoken move is asked about", Group.LISTENING),
    ] = "unsure"
    warnings: Annotated[bool, About("a spoken losing move is confirmed", Group.LISTENING)] = True
    listening: Annotated[
        Literal["auto", "open", "wake-word"],
        Word,
        About(
            "auto uses the wake word only beside a screen reader",
            Group.LISTENING,
            trial=Trial(lambda listening: listening == "wake-word"),
        ),
    ] = "auto"
    wake_word: Annotated[
        str,
        AfterValidator(_wake_word),
        About(
            "one to three words", Group.LISTENING, trial=Trial(), implies={"listening": "wake-word"}
        ),
    ] = "hey dealer"
    headphones: Annotated[
        bool, About("no wake word is needed beside a screen reader", Group.LISTENING)
    ] = False
    rule_set: Annotated[
        Text, About("a built-in set, such as classic, or the name of a rules file", Group.GAME)
    ] = "baazi"
    rising_only: Annotated[bool, About("only a rising total hits a milestone", Group.GAME)] = False
    bot_pace: Annotated[
        Literal["fast", "normal", "slow"], Word, About("how long bots pause", Group.GAME)
    ] = "normal"
    coach: Annotated[bool, About("costly moves get a remark", Group.GAME)] = False
    remarks: Annotated[bool, About("a rival says a few words at times", Group.GAME)] = True
    opponents: Annotated[
        tuple[Level, ...],
        Field(min_length=1, max_length=MAX_SEATS - 1),
        BeforeValidator(_levels),
        About('one to five of easy, medium and hard, such as ["easy", "hard"]'),
    ] = (Level.MEDIUM,)
    tokens: Annotated[TokenCount, Number, About("each player's, at the usual table")] = 9
    name: Annotated[
        str,
        AfterValidator(lambda name: name and plain_name(name)),
        About("at most 24 characters, other than 'you'", Group.ONLINE),
    ] = ""
    server: Annotated[
        str,
        Field(max_length=200, pattern=r"^[^\x00-\x1f<>]*$"),
        About("an address, or empty for the local network", Group.ONLINE, Capability.SERVERS),
    ] = ""
    read_back: Annotated[bool, About("time to cancel a spoken move online", Group.ONLINE)] = True
    chat: Annotated[bool, About("chat is heard", Group.ONLINE)] = True
    echo_typing: Annotated[
        bool, About("each typed key is spoken", Group.KEYBOARD, Capability.TERMINAL)
    ] = False
    quick_keys: Annotated[bool, About("single letters are commands", Group.KEYBOARD)] = False
    keys: Annotated[
        dict[KeyAction, Annotated[str, AfterValidator(key_name)]],
        About('a table of actions and keys, such as total = "f5"', Group.KEYBOARD),
    ] = Field(default={})

    @property
    def sound(self) -> SoundSettings:
        return SoundSettings(**{name: getattr(self, name) for name in SoundSettings.model_fields})

    def changed(self, **changes: Any) -> "Settings":
        """Raises `ValueError` for a value that the setting cannot have."""
        return Settings.model_validate(vars(self) | changes)


@cache
def declarations() -> dict[str, Declaration]:
    return {name: Declaration.of(info) for name, info in Settings.model_fields.items()}
