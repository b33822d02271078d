"""The system's voices. pyttsx3's own list fails whole, on Windows and macOS, if one is broken."""

import locale
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from voicegame_audio.speaking.voices.driver import VoiceEntry

_MOST_VOICES = 24  # For each language.
# espeak's voices are all male; a variant after the plus sign changes the speaker.
_ESPEAK_VARIANTS = {"female": "f3", "Klatt": "klatt"}
# macOS lists these first. Most are jokes, such as Albert and Bubbles.
_MAC_NOVELTIES = "com.apple.speech.synthesis.voice."
_MAC_ELOQUENCE = "com.apple.eloquence."
# Voices added in the Settings app go here, where SAPI can use them but does not look.
_ONE_CORE = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"


def ranked(found: Iterable[VoiceEntry], default: str, variants: bool) -> list[VoiceEntry]:
    """Each language's voices, led by the system's own choice. macOS 15 names none."""

    def rank(voice: VoiceEntry) -> tuple[bool, ...]:
        novelty = voice.id.startswith(_MAC_NOVELTIES) and voice.name != "Alex"
        homeland = (voice.language, f"{voice.language}-{voice.language}", "en-us")
        eloquence = voice.id.startswith(_MAC_ELOQUENCE)
        return voice.id != default, novelty, eloquence, voice.locale not in homeland

    by_language: dict[str, dict[str, VoiceEntry]] = defaultdict(dict)
    for voice in sorted(found, key=rank):
        named = by_language[voice.language]
        first = not named
        named.setdefault(voice.name, voice)
        for label, variant in _ESPEAK_VARIANTS.items() if first and variants else ():
            name = f"{voice.name.partition(' (')[0]}, {label}"
            named[name] = VoiceEntry(f"{voice.id}+{variant}", name, voice.locale)
    return [voice for named in by_language.values() for voice in [*named.values()][:_MOST_VOICES]]


def espeak_voices(driver: Any) -> Iterator[VoiceEntry]:
    return map(_from_pyttsx3, driver.getProperty("voices"))


def mac_voices(driver: Any, module: Any) -> Iterator[VoiceEntry]:
    system = module.NSSpeechSynthesizer
    for identifier in system.availableVoices():
        with suppress(Exception):
            yield _from_pyttsx3(driver._toVoice(system.attributesForVoice_(identifier)))


def sapi_tokens(driver: Any, module: Any) -> dict[VoiceEntry, Any]:
    tokens = list(driver._tts.GetVoices())
    with suppress(Exception):
        category = module.comtypes.client.CreateObject("SAPI.SpObjectTokenCategory")
        category.SetId(_ONE_CORE, False)
        tokens += category.EnumerateTokens()
    found = {}
    for token in tokens:
        with suppress(Exception):
            # A voice may list several languages, as in "409;9".
            code = int(token.GetAttribute("Language").split(";")[0], 16)
            tag = locale.windows_locale.get(code) or locale.windows_locale[0x400 | code & 0x3FF]
            found[VoiceEntry(token.Id, token.GetDescription().split(" - ")[0], _tag(tag))] = token
    return found


def _from_pyttsx3(voice: Any) -> VoiceEntry:
    return VoiceEntry(str(voice.id), str(voice.name), _tag(next(iter(voice.languages), "")))


def _tag(code: object) -> str:
    return str(code).replace("_", "-").lower()
