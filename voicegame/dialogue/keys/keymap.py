"""Which key does what, after the player's own choices."""

from dataclasses import dataclass

from voicegame.language.command import Command
from voicegame.language.details import MoveRequest, Way
from voicegame.language.intents import Intent
from voicegame_models.keys import USUAL_KEYS, KeyAction, key_at_same_place
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings

FIXED_KEYS = ("left", "right", "enter", "up", "down", "escape")
CARD_KEYS = (
    KeyAction.FIRST_CARD,
    KeyAction.SECOND_CARD,
    KeyAction.THIRD_CARD,
    KeyAction.FOURTH_CARD,
    KeyAction.FIFTH_CARD,
)
CHOICE_KEYS = {
    key: Command(Intent.MOVE, MoveRequest(way=way))
    for key, way in {"+": Way.PLUS, "-": Way.MINUS, "*": Way.DOUBLE}.items()
}


@dataclass(frozen=True)
class KeyClaims:
    """Which keys the dialogue wants at once. The others edit the typed line."""

    settings: Settings
    every_key: bool
    spelling: bool
    has_options: bool

    def wants(self, key: str, line_is_empty: bool) -> bool:
        if self.every_key or key == "escape":
            return True
        if not line_is_empty:
            return len(key) > 1 and action_for(key, self.settings) not in (None, *CARD_KEYS)
        if len(key) == 1:
            return self.settings.quick_keys and not self.spelling and key != "/"
        if key in ("up", "down"):
            return self.has_options
        return key in FIXED_KEYS or action_for(key, self.settings) is not None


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
    """A character that is bound to nothing acts as the key in its place on a US keyboard."""
    bound = {key: action for action, keys in bindings(settings).items() for key in keys}
    return bound.get(key) or bound.get(key_at_same_place(key))


def command_for(action: KeyAction) -> Command | None:
    """The talk key has none."""
    if action in CARD_KEYS:
        return Command(Intent.MOVE, MoveRequest(position=CARD_KEYS.index(action)))
    return None if action is KeyAction.TALK else Command(Intent[action.name])


def action_name(action: KeyAction) -> Phrase:
    return Phrase("keys-action", action=action.name.lower())


def fixed_meaning(key: str) -> Phrase:
    return Phrase("keys-fixed", key=key)


def spoken_key(key: str) -> Phrase:
    if key.startswith("ctrl+"):
        return Phrase("keys-control", key=spoken_key(key.removeprefix("ctrl+")))
    name = {"?": "question", " ": "space"}.get(key, key)
    return Phrase("keys-name", key=name, written=key.title())
