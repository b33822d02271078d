"""What the static site's scripts tell the game, beside the page's own requests."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from voicegame.page.requests import Arrival
from voicegame_models.base import Frozen


class Open(Arrival):
    """Start was pressed, or the player is back at a phone that was locked."""

    type: Literal["open"]
    address: str  # The site's own.
    server: str


class Storing(Frozen):
    type: Literal["storing"]
    outcome: Literal["works", "full", "refused"]


class NotOffline(Frozen):
    type: Literal["not-offline"]
    cause: Literal["browser", "full", "download"]


class Keeping(Frozen):
    type: Literal["keeping"]
    risk: Literal["week", "space", "none"]
    installs: bool


class InstallSteps(Frozen):
    type: Literal["install-steps"]
    way: Literal["prompt", "iphone", "menu"]


class EarSwitch(Frozen):
    type: Literal["ear-switch"]
    on: bool
    megabytes: int  # Still to be fetched.


class EarProgress(Frozen):
    type: Literal["ear-progress"]
    percent: int


class EarFetched(Frozen):
    type: Literal["ear-fetched"]
    lasting: bool


class EarReady(Frozen):
    type: Literal["ear-ready"]


class EarFault(Frozen):
    type: Literal["ear-fault"]
    fault: Literal["browser", "crash", "download", "memory", "slow"]


class Heard(Frozen):
    type: Literal["heard"]
    report: str


EarNews = EarSwitch | EarProgress | EarFetched | EarReady | EarFault | Heard
News = Open | Storing | NotOffline | Keeping | InstallSteps | EarNews
NEWS: TypeAdapter[News] = TypeAdapter(Annotated[News, Field(discriminator="type")])
