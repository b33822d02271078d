"""What Windows does to the names of devices, and to Bluetooth headsets."""

import re
from collections.abc import Iterable

_MME_NAME_LENGTH = 31
# As in "Headphones (WH-1000XM4 Stereo)". The last word follows the system's language.
_STEREO_PROFILE = re.compile(r"\((.+) e?st[eé]r[eé]o\)$", re.IGNORECASE)


def whole_name(name: str, all_names: Iterable[str]) -> str:
    """MME cuts a name short, but the other sound interfaces list the same device in full."""
    if len(name) != _MME_NAME_LENGTH:
        return name
    longer = {other for other in all_names if other.startswith(name) and other != name}
    return longer.pop() if len(longer) == 1 else name


def hands_free_output(speakers: str, microphone: str, outputs: Iterable[str]) -> str | None:
    """The output to use in place of `speakers`, if opening this microphone would mute them.

    Windows 10 lists a headset twice, as stereo and as hands-free, and only one can sound.
    """
    stereo = _STEREO_PROFILE.search(speakers)
    profile = microphone.partition(" (")[2]
    if not stereo or not profile.startswith(f"{stereo[1]} ") or speakers.endswith(profile):
        return None
    return next((name for name in outputs if name.partition(" (")[2] == profile), None)
