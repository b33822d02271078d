"""What to tell the player about each missing part, on their own system."""

import sys


def no_portaudio() -> str:
    if sys.platform == "linux":
        return "PortAudio is missing, so there is no sound. Install the package libportaudio2."
    return "PortAudio is missing, so there is no sound. Install the game again to get it."


def no_voice() -> str:
    if sys.platform == "linux":
        return "espeak is missing, so I cannot speak. Install the package espeak-ng."
    return "No voice works, so I cannot speak. Add a voice in the system's speech settings."


def no_microphone() -> str:
    if sys.platform == "linux":
        return "I found no microphone. Plug one in, or type your moves."
    return (
        "I found no microphone. Plug one in and allow it in the system's privacy settings, "
        "or type your moves."
    )


NO_SPEAKERS = "I found no speakers. Connect speakers or headphones, and I will use them."
