"""Sentences for an on/off setting that has none of its own, made from its name."""

from collections.abc import Callable, Iterable, Iterator

from voicegame_models.phrase import Argument, Phrase
from voicegame_models.settings import declarations

_WITH_OWN_COMMAND = {"natural_voice"}


def switch_entries(
    covered: Iterable[object], render: Callable[[Argument], str]
) -> Iterator[dict[str, object]]:
    """As a file of commands would write them."""
    skipped = {*covered, *_WITH_OWN_COMMAND}
    for name, declared in declarations().items():
        for way in ("on", "off") if declared.is_switch and name not in skipped else ():
            title = Phrase("settings-title", setting=name)
            sentence = render(Phrase("settings-switch", title=title, on=way == "on"))
            yield {
                "intent": "set",
                "details": {"setting": name, "value": way == "on"},
                "example": sentence if way == "off" else "",
                "say": sentence,
                f"turns_{way}": render(title),
            }
