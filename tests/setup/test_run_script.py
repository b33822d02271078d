"""run.py, with real environments and pip, around a tiny project that needs no network."""

import os
import shutil
import subprocess
import sys
import sysconfig
from types import SimpleNamespace

import pytest

import run

PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    info = "game-1.dist-info"
    with zipfile.ZipFile(os.path.join(folder, "game-1-py3-none-any.whl"), "w") as wheel:
        wheel.writestr("game.pth", os.fsencode(os.getcwd()))
        wheel.write("METADATA", f"{info}/METADATA")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return "game-1-py3-none-any.whl"
"""
GAME = "import sys; print(sys.argv[1:], sys.stdin.read()); sys.exit(7)"  # So a download fails too.
METADATA = "Metadata-Version: 2.1\nName: game\nVersion: 1\n"


def project_in(folder, metadata):
    folder.mkdir()
    shutil.copy(run.__file__, folder)
    files = {"pyproject.toml": PROJECT, "backend.py": BACKEND, "voicegame.py": GAME}
    for name, text in (files | {"METADATA": METADATA + metadata}).items():
        (folder / name).write_text(text)
    return folder


def start(folder, *arguments, **env):
    command = [sys.executable, folder / "run.py", *(arguments or ("--hand", "AS 5H"))]
    # With nothing on the path, it cannot touch this machine's packages.
    env = {**os.environ, "PIP_NO_INDEX": "1", "PATH": "", **env}
    return subprocess.run(command, input="king", env=env, capture_output=True, text=True)


def test_it_sets_up_once_in_a_folder_with_an_accent_and_goes_on_without_an_extra(tmp_path):
    voice = "Provides-Extra: natural-voice\nRequires-Dist: a-voice; extra == 'natural-voice'\n"
    folder = project_in(tmp_path / "Ángel's games", voice)
    typing_only = start(folder, "--no-mic")
    first = start(folder)
    # As on Windows, the locale's encoding is now not UTF-8.
    second = start(folder, LC_ALL="C", PYTHONCOERCECLOCALE="0")
    for game in (first, second):
        assert (game.returncode, game.stdout) == (7, "['--hand', 'AS 5H'] king\n"), game.stderr
    assert "The natural voice is not available" in typing_only.stderr
    assert "screen reader" not in typing_only.stderr
    assert "Installing" not in first.stderr + second.stderr
    fetched = ["['model', 'get']" in game.stderr for game in (typing_only, first, second)]
    assert fetched == [False, True, False]
    assert "The game starts without it" in first.stderr


def test_a_library_with_no_wheel_is_named_and_the_network_is_not_blamed(tmp_path):
    game = start(project_in(tmp_path / "game", "Requires-Dist: an-ear>=2\n"))
    assert game.returncode == 1
    assert "The library an-ear is not made for Python 3." in game.stderr
    assert "internet" not in game.stderr


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("WARNING: Retrying (Retry(total=0\nNo matching distribution found for vosk", "internet"),
        ("ERROR: No matching distribution found for hatchling>=1.25", "internet"),
        ("no matching distributions available for your environment:\n    vosk\n", "library vosk"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
    ],
)
def test_pips_failures_are_told_apart(output, cause):
    assert cause in run.explain(output)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Records the commands that run.py would run, and fails those with a word in `failing`."""

    class Machine:
        def __init__(self):
            self.commands, self.failing, self.missing = [], [], []

        def step(self, *command):
            self.commands.append(" ".join(map(str, command)))
            if "venv" in command:
                run.VENV.mkdir(exist_ok=True)
                run.PYTHON.touch()
                (run.VENV / "pyvenv.cfg").write_text(f"version = {run.own_version()}.1\n")
            with run.LOG.open("a") as log:
                log.write("WARNING: Retrying")
            return not any(word in command for word in self.failing)

        def set_up(self, purpose="play"):
            self.commands.clear()
            run.set_up(purpose)
            return "\n".join(self.commands)

    machine = Machine()
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "LOG", tmp_path / "log")
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "STAMP", run.VENV / "stamp")
    monkeypatch.setattr(run, "PYTHON", run.VENV / "python")
    monkeypatch.setattr(run, "step", machine.step)
    monkeypatch.setattr(run, "missing_for_play", lambda: machine.missing)
    monkeypatch.setattr(run, "missing_for_tests", list)
    monkeypatch.setattr(run, "is_root", lambda: False)
    monkeypatch.setattr(shutil, "which", lambda name: name in ("apt-get", "sudo") and name)
    return machine


def test_an_unfinished_first_run_starts_afresh(machine):
    machine.failing = ["--editable"]
    with pytest.raises(run.SetupError, match="internet connection"):
        machine.set_up()
    machine.failing = []
    assert "venv --clear" in machine.set_up()
    assert machine.set_up() == ""


def test_a_moved_folder_or_a_lost_python_starts_afresh(machine, tmp_path, monkeypatch):
    machine.set_up()
    run.PYTHON.unlink()
    assert "venv --clear" in machine.set_up()
    (tmp_path / "moved").mkdir()
    shutil.copy(tmp_path / "pyproject.toml", tmp_path / "moved")
    monkeypatch.setattr(run, "ROOT", tmp_path / "moved")
    assert "venv --clear" in machine.set_up()


def test_changed_requirements_are_installed_in_place_and_offline_play_goes_on(machine, tmp_path):
    machine.set_up()
    assert "[test," in machine.set_up("test")
    (tmp_path / "pyproject.toml").write_text(PROJECT + "# changed")
    machine.failing = ["--editable"]
    machine.set_up()
    machine.failing = []
    commands = machine.set_up()
    assert "--editable" in commands
    assert "--clear" not in commands


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")
def test_system_packages_are_tried_once_and_then_only_named(machine, capsys):
    machine.missing, machine.failing = ["espeak-ng"], ["apt-get"]
    assert "sudo -n apt-get install" in machine.set_up()
    capsys.readouterr()
    assert machine.set_up() == ""
    advice = capsys.readouterr().err.splitlines()[-1]
    assert advice.startswith("To install them, run: sudo apt-get install")
    assert advice.endswith("espeak-ng")


@pytest.mark.skipif(sys.platform != "linux", reason="only Debian splits Python so")
def test_debians_missing_venv_package_is_installed(machine, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    machine.failing = ["--python"]
    assert f"python3.{sys.version_info.minor}-venv" in machine.set_up()


def test_a_python_with_a_recognizer_takes_over_but_only_once_it_has_its_libraries(
    machine, monkeypatch
):
    monkeypatch.setattr(run, "own_version", lambda: "3.14")
    machine.set_up("test")
    assert machine.set_up() == ""
    monkeypatch.setattr(run, "own_version", lambda: "3.13")
    machine.failing = ["--editable"]
    machine.set_up()
    assert "3.14" in (run.VENV / "pyvenv.cfg").read_text()
    machine.failing = []
    machine.set_up()
    assert "3.13" in (run.VENV / "pyvenv.cfg").read_text()
    assert machine.set_up() == ""
    assert "[test," in machine.set_up("test")


@pytest.fixture
def choose(monkeypatch):
    def among(own, installed):
        version, platform = own.split()
        system = SimpleNamespace(version_info=tuple(map(int, version.split("."))))
        monkeypatch.setattr(run, "sys", system)
        monkeypatch.setattr(run, "sysconfig", SimpleNamespace(get_platform=lambda: platform))
        monkeypatch.setattr(shutil, "which", lambda name: name)
        monkeypatch.setattr(run, "describe_python", lambda c: installed.get(c[-1], "").split())
        return " ".join(run.better_python())

    return among


@pytest.mark.parametrize(
    ("own", "installed", "chosen"),
    [
        ("3.14 linux", {"python3.13": "3.13 linux", "python3.11": "3.11 linux"}, "python3.13"),
        ("3.14 win-amd64", {"-V:3.13": "3.13 win-amd64"}, "py -V:3.13"),
        ("3.14 win-amd64", {"-V:3.13": "3.13 win32"}, ""),
        ("3.14 linux", {"python3.14": "3.14 linux"}, ""),
        ("3.13 win-arm64", {"-V:3.12": "3.12 win-amd64"}, "py -V:3.12"),
        ("3.12 linux", {"python3.13": "3.13 linux"}, ""),
        ("3.9 linux", {"python3.14": "3.14 linux"}, "python3.14"),
    ],
)
def test_the_python_that_can_listen_is_preferred(choose, own, installed, chosen):
    assert choose(own, installed) == chosen


def test_an_old_python_says_what_to_get(choose):
    with pytest.raises(run.SetupError, match=r"needs Python 3\.11 or later, and this is 3\.9"):
        choose("3.9 linux", {})


def test_a_python_is_asked_what_it_is():
    assert run.describe_python([sys.executable]) == [run.own_version(), sysconfig.get_platform()]
    assert run.describe_python([sys.executable, "--no-such-option"]) == []


def test_the_tests_need_a_browser_unless_one_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("NINETY_NINE_BROWSER", raising=False)
    assert "chromium" in run.missing_for_tests()
    monkeypatch.setenv("NINETY_NINE_BROWSER", "a-browser")
    assert "chromium" not in run.missing_for_tests()
