"""A virtual sound card: a private PulseAudio that the unmodified game takes for its default."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest

RATE = 16_000
_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]
# Hardware does not wait for a busy processor. Where this is not allowed, it changes nothing.
_URGENT = ["nice", "-n", "-30"]


def require_programs(*programs):
    """Skips the test without them, except in CI on Linux, where nothing may go untested."""
    if sys.platform != "linux":
        pytest.skip("the virtual sound card and its voices need Linux")
    if missing := [program for program in programs if not shutil.which(program)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"not installed: {', '.join(missing)}")


class SoundCard:
    """`speaker` is what the game plays, and `room` is what its microphone hears."""

    def __init__(self, folder):
        require_programs("pulseaudio", "pactl", "pacat")
        self._folder = Path(folder)
        self._folder.mkdir(parents=True, exist_ok=True)
        # A socket's path has room for about 100 bytes, which pytest's folders can exceed.
        self._runtime = Path(tempfile.mkdtemp(prefix="card-"))
        self._recording = self._folder / "speaker.f32"
        self._recording.write_bytes(b"")
        self._processes = []
        self._speaker = "module-null-sink sink_name=speaker rate=48000 norewinds=1"
        # Without this, ALSA's default depends on the distribution and on a running server.
        alsa = self._folder / "alsa.conf"
        alsa.write_text("pcm.default { type pulse }\npcm.pulse { type pulse }\n")
        client = self._folder / "client.conf"
        client.write_text("autospawn = no\n")
        self.env = {
            "XDG_RUNTIME_DIR": str(self._runtime),
            "PULSE_SERVER": f"unix:{self._runtime / 'native'}",
            "PULSE_CLIENTCONFIG": str(client),
            "PULSE_COOKIE": str(self._runtime / "cookie"),
            "ALSA_CONFIG_PATH": str(alsa),
        }

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._runtime, ignore_errors=True)

    def start(self):
        socket = self._runtime / "native"
        socket.unlink(missing_ok=True)
        modules = ["module-null-sink sink_name=room rate=48000 norewinds=1", self._speaker]
        # The socket comes last, so that no client ever sees the wrong defaults.
        script = self._folder / "server.pa"
        script.write_text(
            "".join(f"load-module {module}\n" for module in modules)
            + "set-default-sink speaker\nset-default-source room.monitor\n"
            + f"load-module module-native-protocol-unix socket={socket} auth-anonymous=1\n"
        )
        options = ["--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        self._spawn(["pulseaudio", "-n", "-F", str(script), *options], subprocess.DEVNULL)
        _wait_for(lambda: self._run("pactl", "info", check=False).returncode == 0, "the server")
        recorded = self._recording.stat().st_size
        with self._recording.open("ab") as file:
            self._spawn(["pacat", "-r", "-d", "speaker.monitor", "--latency-msec=10", *_RAW], file)
        _wait_for(lambda: self._recording.stat().st_size > recorded, "the recorder")

    def stop(self):
        """The sound server goes away without warning."""
        while self._processes:
            process = self._processes.pop()
            process.kill()
            process.wait()

    def speak(self, samples):
        """The player says this, at 16 kHz. Returns when it has been said."""
        sound = np.asarray(samples, "<f4").tobytes()
        self._run("pacat", "-p", "-d", "room", "--latency-msec=60", *_RAW, input=sound)

    def heard(self):
        """All that the speaker has played so far, silence included, at 16 kHz."""
        return np.fromfile(self._recording, "<f4", count=self._recording.stat().st_size // 4)

    def add_echo(self):
        """Before a game starts: the microphone hears the speaker, as on a laptop.

        On the room's own clock. A loopback's delay grows whenever it runs dry, as no room's does.
        """
        self.stop()
        self._speaker = "module-remap-sink sink_name=speaker master=room"
        self.start()

    def _environment(self):
        return {**os.environ, **self.env, "HOME": str(self._runtime)}

    def _spawn(self, command, stdout):
        quiet = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(
            [*_URGENT, *command], env=self._environment(), stdout=stdout, **quiet
        )
        self._processes.append(process)

    def _run(self, *command, check=True, input=b""):
        timeout = 30 + len(input) / 4 / RATE
        env = self._environment()
        return subprocess.run(
            [*_URGENT, *command],
            env=env,
            input=input,
            capture_output=True,
            check=check,
            timeout=timeout,
        )


def _wait_for(condition, what):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, f"{what} of the virtual sound card did not start"
        time.sleep(0.02)
