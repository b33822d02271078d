"""A real dialogue against fake ports: no terminal, disk, sound card, loop or child process."""

import io
import subprocess
import sys
from collections import deque
from random import Random
from types import SimpleNamespace as Namespace

from voicegame.dialogue import openings
from voicegame.dialogue.effects import Connect, Run, Say, StoreSave
from voicegame.dialogue.inputs import Closing, Typed
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.memory import Remembered
from voicegame.runtime.named_timers import NamedTimers
from voicegame.runtime.ports import Ports
from voicegame.runtime.runtime import Runtime
from voicegame.storage.record import Recorder
from voicegame_models.cards import parse_cards
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings
from voicegame_models.sound import SoundStatus

POSITION = openings.Play(seed=1, total=28, hand=parse_cards("5H 4D KC"))


class Fake:
    """Every port at once. It notes all that it is asked, in order."""

    def __init__(self):
        self.asked, self.faults, self.timers = [], [], []
        self.storing_works = True
        settings = Settings(output="text", name="Ann")
        self.runtime = Runtime(Dialogue(Remembered(settings), Random(0)))

    def open(self, opening=POSITION, notices=(), listening=False, **ports):
        self.runtime.start(Ports(self, self, self, self, self, self, **ports), opening, notices)
        self.runtime.deliver(SoundStatus(listening=listening))
        return self

    def reply_to(self, line):
        self.asked.clear()
        self.runtime.deliver(Typed(line))
        return self.said

    @property
    def said(self):
        return " ".join(each.text for each in self.asked if isinstance(each, Say))

    def pass_time(self, seconds):
        for timer in [timer for timer in self.timers if timer.delay <= seconds]:
            self.timers.remove(timer)
            timer.callback()

    def present(self, effects, situation):
        self.asked += [effect for effect in effects if isinstance(effect, Say)]

    def apply(self, effect):
        self.asked.append(effect)
        return self.storing_works

    start = expect = apply

    def take_faults(self):
        faults, self.faults = self.faults, []
        return faults

    def attend(self, attentive):
        self.attentive = attentive

    def call_later(self, delay, callback):
        timer = Namespace(delay=delay, callback=callback, cancel=lambda: self.timers.remove(timer))
        self.timers.append(timer)
        return timer


def test_a_play_is_stored_before_it_is_announced():
    fake = Fake().open()
    assert "Total 32." in fake.reply_to("four")
    kinds = [type(each) for each in fake.asked]
    assert kinds == sorted(kinds, key=[StoreSave, Say].index) and kinds[0] is StoreSave


def test_notices_and_faults_come_before_the_opening_and_an_early_input_after_it():
    fake = Fake()
    fake.faults = [Phrase("storage-saves-unreadable")]
    fake.runtime.deliver(Typed("four"))
    said = fake.open(notices=[Phrase("storage-settings-version")]).said
    places = [said.index(part) for part in ("another version", "cannot open", "New game", "32")]
    assert places == sorted(places)


def test_a_game_that_could_not_be_stored_is_not_called_saved():
    fake = Fake().open()
    fake.storing_works, fake.faults = False, [Phrase("storage-not-saving", full=True)]
    assert "The disk is full" in fake.reply_to("four")
    assert "Goodbye" in fake.reply_to("quit") and "Saved" not in fake.said
    assert fake.runtime.situation.finished


def test_lines_are_taken_only_when_the_dialogue_waits_for_the_player():
    lines = deque([Typed("four", piped=True), Typed("total", piped=True), Closing()])
    fake = Fake()
    fake.runtime.start(Ports(fake, fake, fake, next_line=lambda _: lines.popleft()), POSITION)
    assert len(lines) == 3
    fake.runtime.deliver(SoundStatus())
    assert not lines and fake.runtime.situation.finished and "Total 32." in fake.said


def test_the_ears_get_a_grammar_only_when_it_changes_or_after_a_pause():
    fake = Fake().open(listening=True)

    def grammars():
        fake.asked.clear()
        fake.pass_time(0.05)
        return [each for each in fake.asked if hasattr(each, "sentences")]

    (grammar,) = grammars()
    assert "five of hearts" in grammar.sentences
    assert fake.attentive is False  # Beside a screen reader, it waits for the wake word.
    fake.reply_to("total")
    assert grammars() == []
    fake.runtime.pause()
    assert fake.reply_to("tokens") == ""
    fake.runtime.resume()
    assert "Your turn" in fake.said and fake.said.endswith("You have 9 tokens, Robin 9.")
    assert grammars() == [grammar]


def test_links_and_jobs_go_to_their_ports():
    fake = Fake().open()
    fake.reply_to("doctor")
    assert Run.DOCTOR in fake.asked
    hosting = Fake().open(openings.Host("ws://127.0.0.1:1"))
    assert [each.server for each in hosting.asked if isinstance(each, Connect)] == [
        "ws://127.0.0.1:1"
    ]


def test_timers_reach_the_dialogue_until_the_runtime_is_closed():
    fake, closed = Fake().open(), Fake().open()
    closed.runtime.close()
    assert closed.timers == [] and closed.reply_to("total") == ""
    fake.asked.clear()
    fake.pass_time(60)
    assert "turn" in fake.said


def test_a_timer_that_goes_off_as_it_is_replaced_is_ignored():
    port, fired = Fake(), []
    timers = NamedTimers(port)
    timers.set("bot", 1, lambda: fired.append("old"))
    (late,) = port.timers
    timers.set("bot", 1, lambda: fired.append("new"))
    late.callback()
    port.pass_time(1)
    assert fired == ["new"]


def test_a_failing_port_is_apologized_for_and_the_game_goes_on(caplog):
    fake = Fake().open()
    fake.start = lambda job: 1 / 0
    assert "Something went wrong" in fake.reply_to("doctor")
    assert fake.reply_to("total") == "Total 28." and "ZeroDivisionError" in caplog.text


def test_a_record_that_cannot_be_written_is_reported_once():
    class Full(io.StringIO):
        def write(self, text):
            raise OSError

    fake = Fake().open(recorder=Recorder(Full()))
    assert fake.said.count("record file") == 1
    assert "record file" not in fake.reply_to("four")


def test_the_runtime_and_the_store_load_no_loop_sound_or_terminal():
    script = "import sys, voicegame.runtime.runtime, voicegame.storage.store; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert {"asyncio", "voicegame_audio", "prompt_toolkit"}.isdisjoint(done.stdout.decode().split())
