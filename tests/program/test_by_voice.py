"""The real program on the virtual sound card, with a synthetic voice and no keys."""

import time

import numpy as np
import pytest

from tests.support.conversation import said
from tests.support.hub_models import give_models
from tests.support.program import Running, recorded, wait_for
from tests.support.rendering import render, render_sentence
from tests.support.voice_player import VoicePlayer, loudness, sentences_in
from tests.support.voices import RATE, synthesize
from voicegame.dialogue.play.wording import rank_name
from voicegame_models.cards import parse_card

POSITION = ("play", "--total", 22, "--hand", "AS 5H KC", "--seed", 1)
QUICK = 440


@pytest.fixture
def record(tmp_path):
    return tmp_path / "game.jsonl"


def start(home, card, *arguments, settings=""):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(settings)
    game = Running(home, *arguments, card=card)
    game.process.stdin.close()
    return game


def without_silence(samples):
    """A busy machine can make the card stutter, which adds silence but must lose no sound."""
    return samples[np.convolve(np.abs(samples) > 1e-4, np.ones(8), "same") > 0]


def contour(samples):
    """Smoothed, since espeak never renders a sentence quite the same way twice."""
    return np.convolve(loudness(samples), np.ones(4))


def unheard(sentences, heard):
    """The sentences whose loudness, from end to end, is not found right after the one before."""
    heard, place, missing = without_silence(heard), 0, []
    for sentence in sentences:
        wanted = without_silence(render_sentence(sentence, QUICK))
        fits = [(0, place)]
        for start in range(max(0, place - RATE // 5), place + RATE // 5, 40):
            found = heard[start : start + len(wanted)]
            found = np.pad(found, (0, len(wanted) - len(found)))
            if found.any():
                fits.append((np.corrcoef(contour(found), contour(wanted))[0, 1], start))
        fit, start = max(fits)
        place = start + len(wanted)
        missing += [sentence] * bool(fit < 0.6)
    return missing


class PatientPlayer(VoicePlayer):
    """Does not take a busy machine's long pause for the end of the narration."""

    def wait_for_quiet(self, seconds=0.7):
        due = 0.95 * len(without_silence(render(self.game.output, QUICK)))
        while len(without_silence(self.card.heard())) < due:
            assert self.card.heard()[-15 * RATE :].any(), "part of the narration never came"
            time.sleep(0.5)
        super().wait_for_quiet(seconds)


def test_a_whole_game_by_voice_and_every_printed_line_is_heard_in_full(home, card, record):
    settings = f"rate = {QUICK}\neffects_volume = 0\nbot_pace = 'fast'\n"
    arguments = ("play", "--tokens", 3, "--seed", 114, "--record", record)
    with start(home, card, *arguments, settings=settings) as game:
        player = PatientPlayer(card, game)
        wait_for(lambda: card.heard().any(), "the narrator")
        meant = player.play_to_the_end()
        game.expect(r"say less.*\n")
        player.command("quit the game", "Goodbye")
        assert game.ended() == 0
        player.wait_for_quiet()
    plays = recorded(record)
    assert [said(rank_name(parse_card(p["card"]).rank)) for p in plays if not p["seat"]] == meant
    assert 0 in plays[-1]["tokens"]
    sentences, heard = sentences_in(game.output), without_silence(card.heard())
    assert unheard(sentences, heard) == []
    one_word_short = np.delete(heard, np.s_[5 * RATE : 5 * RATE + RATE // 3])
    assert unheard(sentences, one_word_short) != []


def test_on_speakers_the_game_ignores_its_own_voice_and_can_be_interrupted(home, card, record):
    card.add_echo()
    with start(home, card, *POSITION, "--record", record, settings="rate = 260") as game:
        player = VoicePlayer(card, game, "rms")
        game.expect("Your turn")
        player.wait_for_quiet(1.5)
        player.command("commands", "Settings:")  # It now reads out every command that there is.
        time.sleep(6)
        printed = game.output
        for _ in range(3):
            player.say("stop")
            time.sleep(1.5)
            if np.abs(card.heard()[-RATE // 2 :]).max() < 0.01:
                break
        else:
            pytest.fail("the narrator did not stop")
        assert (game.output, recorded(record)) == (printed, [])


def test_a_move_over_the_readout_with_a_pause_inside_it(home, card, record):
    with start(home, card, *POSITION, "--record", record, settings="rate = 120") as game:
        game.expect("Your turn")
        wait_for(lambda: np.count_nonzero(loudness(card.heard()) > 0.01) > 500, "the readout")
        pause = np.zeros(int(0.7 * RATE), np.float32)
        card.speak(np.concatenate([synthesize("play the ace"), pause, synthesize("as eleven")]))
        game.expect("33!")
        assert np.count_nonzero(loudness(card.heard()) > 0.01) < np.count_nonzero(
            loudness(render(game.output.partition("Robin 9.")[0], 120)) > 0.01
        )
    assert [(play["card"], play["choice"]) for play in recorded(record)] == [("AS", "+11")]


def test_whisper_alone_answers_everyday_words_and_takes_dictation(home, card, tmp_path):
    give_models(home, "whisper")
    with Running(tmp_path / "server", "serve", "--port", 0) as serving:
        server = ("--server", serving.expect(r"ws://[\d.]+:\d+")[0])
        typing = ("--name", "Ann", "--no-mic", "--output", "text")
        with Running(tmp_path / "Ann", "host", *server, *typing) as host:
            join = ("join", host.expect(r"Table code: (.*)\n")[1], *server, "--name", "Ben")
            with start(home, card, *join, "--recognizer", "whisper", settings="rate = 400") as game:
                player = VoicePlayer(card, game, "rms")
                game.expect("Waiting for Ann")
                player.command("who else is at the table", "Ann")
                player.command("dictate", "Say your message")
                player.command("the kettle has just boiled", "Send it")
                player.wait_for_quiet()
                player.say("yes")
                host.expect(r'Chat from Ben: "The kettle has just boiled')
