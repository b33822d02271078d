"""What a page may send, and what each means to the dialogue."""

from typing import Annotated, Literal, assert_never

from pydantic import Field, TypeAdapter

from voicegame.dialogue.inputs import (
    Chose,
    Commanded,
    Focused,
    Input,
    KeyPressed,
    Manner,
    Navigated,
    Returned,
    Spot,
    SpotKind,
    Typed,
    Typing,
    Using,
)
from voicegame.dialogue.keys.keymap import bindings
from voicegame.dialogue.situation import Situation
from voicegame.language.command import Command
from voicegame.language.details import MoveRequest, Setting
from voicegame.language.intents import Intent
from voicegame.page.upload import FilePiece, Upload
from voicegame_models.base import Frozen
from voicegame_models.cards import Card
from voicegame_models.keys import KeyAction
from voicegame_models.sound import SpeechFinished

SECRET_PATTERN = r"^[0-9a-f]{64}$"

_Count = Annotated[int, Field(ge=0, le=2**31)]
_Short = Annotated[str, Field(max_length=100)]
_NOWHERE = Spot(SpotKind.CARD, -1)


class Arrival(Frozen):
    """What a page knows as it opens."""

    languages: Annotated[tuple[_Short, ...], Field(max_length=20)] = ()
    manner: Manner = Manner.TAP  # So that even the first prompt fits.
    minutes_east: Annotated[int, Field(gt=-24 * 60, lt=24 * 60)] = 0  # The device's time zone.
    table: Annotated[str, Field(max_length=500)] = ""  # The link that was followed, or its code.


class Hello(Arrival):
    type: Literal["hello"]
    secret: Annotated[str, Field(pattern=SECRET_PATTERN)]
    lasting: bool = True  # Whether the browser will still have the secret at the next visit.


class CardTap(Frozen):
    type: Literal["card"]
    card: Card
    revision: _Count


class OfferTap(Frozen):
    type: Literal["choose"]
    menu: _Count
    label: str


class Navigation(Frozen):
    type: Literal["navigate"]
    move: Literal["next", "previous", "take", "back"]
    aloud: bool = True


class FocusMoved(Frozen):
    type: Literal["focus"]
    spot: Spot | None  # None once it is on something of the page's own.


class MannerChanged(Frozen):
    type: Literal["using"]
    manner: Manner


class ButtonTap(Frozen):
    type: Literal["button"]
    name: Literal["hint", "repeat", "menu", "options", "hello", "stop", "talk", "speak"]


class SentLine(Frozen):
    type: Literal["line"]
    text: str


class LineBegun(Frozen):
    type: Literal["typing"]


class BackInView(Frozen):
    type: Literal["returned"]


class SentKey(Frozen):
    type: Literal["key"]
    name: Annotated[str, Field(min_length=1, max_length=30)]


class LineHeard(Frozen):
    type: Literal["finished"]
    number: _Count


class MicrophoneSwitch(Frozen):
    type: Literal["microphone"]
    on: bool


class Ping(Frozen):
    type: Literal["ping"]


Act = (
    CardTap
    | OfferTap
    | Navigation
    | FocusMoved
    | MannerChanged
    | ButtonTap
    | SentLine
    | LineBegun
    | BackInView
    | SentKey
    | LineHeard
    | FilePiece
)
PageRequest = Act | MicrophoneSwitch
REQUESTS: TypeAdapter[PageRequest | Ping] = TypeAdapter(
    Annotated[PageRequest | Ping, Field(discriminator="type")]
)


def input_for(act: Act, situation: Situation, upload: Upload) -> Input | None:
    """None for a tap on something that was drawn for an earlier position."""
    match act:
        case CardTap(card=card, revision=revision):
            view = situation.board.view if situation.board else None
            if view is None or view.revision != revision or card not in view.hand:
                return None
            return Commanded(Command(Intent.MOVE, MoveRequest(card.rank, card.suit, explicit=True)))
        case OfferTap(menu=menu, label=label):
            return Chose(menu, label)
        case Navigation(move=move, aloud=aloud):
            return Navigated(move, aloud)
        case FocusMoved(spot=spot):
            return Focused(spot or _NOWHERE)
        case MannerChanged(manner=manner):
            return Using(manner)
        case ButtonTap(name="talk"):
            keys = bindings(situation.settings)[KeyAction.TALK]
            return KeyPressed(keys[0]) if keys else None
        case ButtonTap(name="speak"):
            return Commanded(Command(Intent.SET, Setting("output", "speech")))
        case ButtonTap(name=name):
            return Commanded(Command(Intent[name.upper()]))
        case SentLine(text=text):
            return Typed(text)
        case LineBegun():
            return Typing("")
        case BackInView():
            return Returned()
        case SentKey(name=name):
            return KeyPressed(name)
        case LineHeard(number=number):
            return SpeechFinished(number=number)
        case FilePiece():
            return upload.add(act)
        case _:
            assert_never(act)
