"""Transcripts such as Whisper writes, and the command that had been said."""

import pytest

from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.set_position import SetPosition
from voicegame.language.language import load_language
from voicegame_audio.listening.recognizers.calibration import candidates
from voicegame_audio.listening.recognizers.findings import Findings, Reading, Readings
from voicegame_audio.listening.recognizers.sound_alikes import SoundAlikes
from voicegame_models.cards import parse_cards


def grammar(language):
    return grammar_for(SetPosition(parse_cards("4S 9H KC"), 0, language).context)


def written(transcript, sentences=None):
    return Readings(sentences or {}, {transcript: Reading(-4, -5)}, transcript, 0.01, -4)


@pytest.mark.parametrize(
    ("language", "transcript", "said"),
    [
        ("es", "Kayate.", "cállate"),
        ("fr", "des toits", "tais-toi"),
        ("fr", "Jou le 9 de Treffle", "joue le neuf de trèfle"),
        ("hi", "जार केलो", "चार खेलो"),
        ("hi", "Raajaa Kelo", "राजा खेलो"),
        ("hi", "kis ki bari hai", "किसकी बारी है"),
    ],
)
def test_the_right_sounds_in_the_wrong_words_find_the_command(language, transcript, said):
    found = SoundAlikes(grammar(language)).compare(written(transcript))
    parse = load_language(language).parse
    assert parse(max(found, key=found.get)) == parse(said)


@pytest.mark.parametrize("transcript", ["", "...", "1234567", "(["])
def test_a_transcript_with_no_words_is_like_nothing(transcript):
    assert SoundAlikes(grammar("hi")).compare(written(transcript)) == {}


def test_of_two_commands_that_whisper_scores_alike_the_one_that_sounds_like_its_words_wins():
    hindi, tied = grammar("hi"), dict.fromkeys(("नौ खेलो", "चार खेलो"), Reading(-7, -9))
    readings = written("जार केलो", tied)
    findings = Findings(0.8, None, readings, 30, SoundAlikes(hindi).compare(readings))
    chances = {each.text: each.probability for each in candidates(findings, hindi, "hi")}
    assert chances["चार खेलो"] > 3 * chances["नौ खेलो"]
