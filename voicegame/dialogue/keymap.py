"""Which key does what, after the player's own choices."""

from voicegame_models.keys import USUAL_KEYS, KeyAction
from voicegame_models.settings import Settings

_SPOKEN = {"pageup": "Page Up", "pagedown": "Page Down", "?": "Question mark", " ": "Space"}


def bindings(settings: Settings) -> dict[KeyAction, tuple[str, ...]]:
    """A chosen key is taken away from its usual action. The other usual keys stay."""
    taken = set(settings.keys.values())
    return {
        action: (
            *([settings.keys[action]] if action in settings.keys else []),
            *(key for key in usual if key not in taken),
        )
        for action, usual in USUAL_KEYS.items()
    }


def action_for(key: str, settings: Settings) -> KeyAction | None:
    return next((action for action, keys in bindings(settings).items() if key in keys), None)


def spoken_key(key: str) -> str:
    return _SPOKEN.get(key) or key.replace("ctrl+", "control ").title()
