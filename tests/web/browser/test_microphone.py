"""Speech, from Chromium's fake microphone to the server's real recognizer."""

import numpy as np
import pytest
import soundfile

from tests.support.hub_models import give_models
from tests.support.sound_card import require_programs
from tests.support.voices import RATE, synthesize
from tests.web.support.finger import Finger
from tests.web.support.player import launch
from tests.web.support.server import WebServer
from voicegame_audio.supervision.microphone_messages import FRAME_SAMPLES, FRAMES_PER_SECOND


@pytest.fixture(scope="module")
def talker(playwright, tmp_path_factory):
    """A browser whose microphone hears "play the king of clubs" again and again."""
    require_programs("flite")
    speech = np.concatenate((np.zeros(RATE), synthesize("play the king of clubs"), np.zeros(RATE)))
    hiss = np.random.default_rng(1).normal(0, 3e-4, len(speech))
    file = tmp_path_factory.mktemp("speech") / "move.wav"
    soundfile.write(file, speech + hiss, RATE)
    fake = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    with launch(playwright, *fake, f"--use-file-for-fake-audio-capture={file}") as browser:
        yield browser


def test_a_spoken_move_is_played_but_never_while_the_game_speaks(server, visit, talker):
    secret = server.in_game(total=10, output="speech")
    player = visit(secret, using=talker).start()
    player.is_told("King of clubs")
    player.page.evaluate("probe.endless = /Microphone on/")
    player.tap("Microphone").is_told("Your speech will be sent to this server.*never stored")
    player.is_told("Microphone on")
    # The move is said in full, as if by the game itself.
    player.page.evaluate("probe.frames = []")
    player.until(lambda: player.probe("frames.length") > 5.5 * FRAMES_PER_SECOND)
    assert set(player.probe("frames")) == {0}
    assert server.stored_moves(secret) == []

    player.page.locator("#cards:not(.settling)").wait_for()
    player.page.locator("#dial").tap()
    player.is_told("Total 23")
    assert server.stored_moves(secret)[0] == "KC"
    assert player.button("Microphone").get_attribute("aria-pressed") == "true"
    kinds = {path.suffix for path in server.folder(secret).rglob("*") if path.stat().st_size}
    assert kinds <= {"", ".json", ".toml"}


def test_stop_listening_closes_the_microphone_and_says_how_to_open_it(server, visit, talker):
    player = visit(server.regular("speech"), using=talker)
    player.page.evaluate("""() => {
        const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
        navigator.mediaDevices.getUserMedia = async (wanted) => (probe.stream = await open(wanted));
    }""")
    player.start().is_told("Menu")
    player.type("start listening")
    player.is_told("Microphone on")
    player.type("stop listening")
    player.is_told("Microphone off. To open it, press Microphone, or tap with two fingers.")
    assert player.probe("stream.active") is False
    frames = player.probe("frames.length")
    Finger(player).two(apart=60)
    player.page.evaluate("probe.pressed = document.querySelector('#microphone').ariaPressed")
    player.type("rules")
    player.is_told("total")
    assert (player.probe("frames.length"), player.probe("pressed")) == (frames, "false")
    Finger(player).two()
    player.is_told("Microphone on")
    player.until(lambda: player.probe("frames.length") > frames)


def test_the_natural_voice_is_played_by_the_page_and_sent_back(visit, talker, closing, tmp_path):
    give_models(tmp_path, "piper")
    server = closing(WebServer(tmp_path, NINETY_NINE_MODELS=""))
    secret = server.regular("speech", effects_volume=0)
    player = visit(secret, url=server.url, using=talker).start()
    player.tap("Microphone").is_told("It is Natural voice")
    player.tap("Microphone").is_told("Microphone off")
    player.type("natural voice")
    player.until(lambda: player.probe("played") > 1)
    spoken = player.probe("spoken")
    player.page.evaluate("probe.frames = []")
    player.tap("Microphone")
    with_reference = 4 * FRAME_SAMPLES
    player.until(lambda: with_reference in player.probe("frames"))
    assert player.probe("spoken") == spoken
    player.tap("Microphone", "Settings", "Speech", "Natural voice: on").is_told("system")


def test_without_https_or_permission_it_says_why(server, visit):
    player = visit(server.in_game(), url=f"http://cards.test:{server.port}/").start()
    player.button("Microphone").tap()
    player.hears("only on an https address")
    player.button("Five of hearts, plus 5").tap()
    player.hears("Total 27")

    player = visit(server.in_game(), permissions=[])
    player.page.evaluate("localStorage.setItem('microphone', 'off')")
    player.start().button("Microphone").tap()
    player.hears("did not allow the microphone|No microphone is working")
    assert player.button("Microphone").get_attribute("aria-pressed") == "false"
