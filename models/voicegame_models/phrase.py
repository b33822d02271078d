"""Something to tell a player, before it is put into any language."""

from dataclasses import dataclass
from typing import Any, TypeAlias

Argument: TypeAlias = "str | int | float | bool | Phrase | tuple[Argument, ...]"


@dataclass(frozen=True, init=False)
class Phrase:
    """A message's id and its arguments. Write the id as a literal, so that it can be checked."""

    id: str
    arguments: tuple[tuple[str, Argument], ...]

    def __init__(self, id: str, /, **arguments: Argument) -> None:
        object.__setattr__(self, "id", id)
        object.__setattr__(self, "arguments", tuple(sorted(arguments.items())))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        # Imported late: the workers need phrases before the first sound, and pydantic never.
        from pydantic_core import core_schema

        return core_schema.is_instance_schema(cls)


class PhrasedError(Exception):
    """A fault that a player will hear. Its phrase gives the cause and the way on."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase
