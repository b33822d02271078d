"""Whether Whisper can write down each card and total that the voices say.

python -m benchmarks.natural_voice, with piper and whisper in the folder NINETY_NINE_MODELS names.
"""

import argparse
import re
from pathlib import Path

import numpy as np

from tests.support.conversation import said
from tests.support.rendering import render_sentence
from voicegame.dialogue.play.wording import card_name
from voicegame.language.language import load_language
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.listening.echo.blocks import RATE
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_audio.listening.waiting import at_once
from voicegame_audio.speaking.clips import sentence_clip
from voicegame_audio.speaking.voices.piper import PiperDriver
from voicegame_models.cards import DECK
from voicegame_models.hearing import Grammar

SOUND_ALIKE = {"to": "two", "too": "two", "for": "four", "ate": "eight", "harts": "hearts"}


def lines() -> dict[str, list[str]]:
    cards = [said(card_name(card)) for card in DECK]
    return {
        "cards": [f"{card.capitalize()}." for card in cards],
        "totals": [f"Total {total}." for total in range(100)],
    }


def words(text: str) -> str:
    spelt = re.sub(r"\d+", lambda digits: f" {load_language().in_words(int(digits[0]))} ", text)
    return "".join(SOUND_ALIKE.get(word, word) for word in re.findall("[a-z]+", spelt.lower()))


def transcribe(engines: Engines, samples: np.ndarray) -> str:
    """With no grammar and no prompt, so that Whisper has no hint."""
    recognizer = engines.recognizer(clock=None)
    recognizer.expect(Grammar(sentences={}, dictation=True))
    recognizer.start()
    recognizer.add(samples)
    return at_once(recognizer.finish()).transcript


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=190)
    parser.add_argument("--system", action="store_true", help="the system's voice, to compare")
    options, models = parser.parse_args(), InstalledModels(Path())
    engines = Engines("whisper", "en", models.for_listening("en"))
    piper = None if options.system else PiperDriver(models.for_speaking("en"))

    def speak(text: str) -> np.ndarray:
        if piper:
            return sentence_clip(piper.render(text, options.rate), options.rate, RATE)
        return render_sentence(text, options.rate)

    for kind, texts in lines().items():
        heard = {text: transcribe(engines, speak(text)) for text in texts}
        wrong = {text: each for text, each in heard.items() if words(each) != words(text)}
        print(f"{kind}: {len(texts) - len(wrong)} of {len(texts)} word for word. Others: {wrong}")


if __name__ == "__main__":
    main()
