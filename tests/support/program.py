"""Runs the real program, through a pipe or in a pseudo-terminal."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil

PATIENCE = 90  # Seconds. Only a failure ever waits this long.


def environment(home, card=None, **extra):
    """Without a card there is no sound at all, so that no test speaks on a real machine."""
    silent = {"PYTHONPATH": str(Path(__file__).with_name("no_portaudio"))}
    own = {"NINETY_NINE_HOME": str(home), "NINETY_NINE_INTERFACE": "127.0.0.1", "LANGUAGE": "en"}
    return {**os.environ, **(card.env if card else silent), **own, **extra}


def command(*arguments):
    return [sys.executable, "-m", "voicegame", *map(str, arguments)]


def run(home, *arguments, lines=(), **extra):
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        command(*arguments),
        input=typed,
        env=environment(home, **extra),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
    )


def recorded(path, event="play"):
    text = Path(path).read_text() if Path(path).exists() else ""
    lines = map(json.loads, text[: text.rfind("\n") + 1].splitlines())
    return [line for line in lines if line["event"] == event]


def wait_for(condition, what="", seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting: {what() if callable(what) else what}"
        time.sleep(0.01)
    return result


class Running:
    """A game in the background. `expect` reads on from the end of its last match."""

    def __init__(self, home, *arguments, card=None, start=None, **extra):
        self.output, self._read_to = "", 0
        self._launch(start or command(*arguments), environment(home, card, **extra))
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self._close()

    @property
    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def send(self, text):
        self.process.stdin.write(text.encode())
        self.process.stdin.flush()

    def type(self, line):
        self.send(f"{line}\n")

    def find(self, pattern):
        match = re.compile(pattern).search(self.output, self._read_to)
        if match:
            self._read_to = match.end()
        return match

    def expect(self, pattern, seconds=PATIENCE):
        return wait_for(lambda: self.find(pattern), lambda: f"{pattern}\n{self.output}", seconds)

    def ended(self):
        status = self.process.wait(PATIENCE)
        self._reader.join()
        return status

    def _launch(self, argv, env):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(argv, env=env, bufsize=0, **pipes)
        self._source = self.process.stdout.fileno()

    def _close(self):
        self.process.stdin.close()
        self.process.stdout.close()

    def _read(self):
        received = b""
        try:
            while chunk := os.read(self._source, 65536):
                received += chunk
                self.output = received.decode(errors="replace").replace("\r\n", "\n")
        except OSError:  # A pseudo-terminal ends with an error, not with an empty read.
            pass


class InTerminal(Running):
    def send(self, text):
        os.write(self._source, text.encode())

    def type(self, line):
        self.send(f"{line}\r")

    def wait_for_keyboard(self):
        wait_for(lambda: self.modes != self.modes_before, lambda: f"the keyboard\n{self.output}")
        return self

    @property
    def modes(self):
        import termios

        return termios.tcgetattr(self._source)

    def _launch(self, argv, env):
        self._source, terminal = os.openpty()
        self.modes_before = self.modes
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        self.process = subprocess.Popen(argv, env=env, start_new_session=True, **streams)
        os.close(terminal)

    def _close(self):
        os.close(self._source)


def cards_in(readout):
    return [rank.lower() for rank in re.findall(r"(\w+) of \w+, ", readout)]


def with_choice(rank):
    return {"ace": "ace as eleven", "ten": "ten plus", "two": "two double"}.get(rank, rank)
