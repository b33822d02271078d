"""The sounds of the table and a rival's pitch, as the page hands them to the browser."""

import pytest

from tests.web.support.player import DESKTOP
from voicegame_audio.speaking.earcons import synthesize
from voicegame_models.sound import Earcon

RATE = 22_050
# The first node after a sound's source is the one that places it.
WATCH = """() => {
  window.sounded = [];
  const { connect } = AudioNode.prototype;
  AudioBufferSourceNode.prototype.connect = function (next) {
    if (next.pan) sounded.push([this.buffer.duration, next.pan.value, this.playbackRate.value]);
    return connect.call(this, next);
  };
}"""


def sounded(player, earcon):
    """The side and the speed of each playing. A sound is known by its length."""
    seconds = pytest.approx(len(synthesize(earcon, RATE)) / RATE, abs=2e-4)
    return [rest for length, *rest in player.page.evaluate("sounded") if length == seconds]


@pytest.fixture
def listener(visit):
    def started(secret):
        player = visit(secret, device=DESKTOP)
        player.page.evaluate(WATCH)
        return player.start()

    return started


def test_a_hit_on_99_is_heard_from_the_heartbeat_to_the_next_deal(server, listener):
    player = listener(server.in_game(total=94, bots=2, output="speech"))
    player.is_told("Your turn")
    ((_, speed),) = player.until(lambda: sounded(player, Earcon.DANGER))
    assert speed > 1.2
    player.page.keyboard.type("five\n")
    player.until(lambda: sounded(player, Earcon.DEAL))
    assert sounded(player, Earcon.SHUFFLE)
    assert sounded(player, Earcon.CARD)[0][0] == 0
    (left, _), (right, _) = sounded(player, Earcon.TOKEN)[:2]
    assert left < 0 < right


def test_a_rival_speaks_at_its_own_pitch(server, listener):
    player = listener(server.regular(output="speech"))
    player.page.evaluate("""() => {
      window.pitches = [];
      const speak = speechSynthesis.speak.bind(speechSynthesis);
      speechSynthesis.speak = (line) => (pitches.push(line.pitch), speak(line));
    }""")
    player.is_told("Menu")
    player.type("next rival")
    player.is_told("Your turn")
    pitches = player.page.evaluate("pitches")
    assert pitches[-1] == 1
    assert len({pitch for pitch in pitches if pitch != 1}) == 1
