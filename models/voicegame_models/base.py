"""The base of every model."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    # Schemas are built on first use: most are never needed before the first sound.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
