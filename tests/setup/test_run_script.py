"""run.py, with real environments and pip, around a tiny project that needs no network."""

import os
import shutil
import subprocess
import sys

import pytest

import run

PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    info = "game-1.dist-info"
    with zipfile.ZipFile(os.path.join(folder, "game-1-py3-none-any.whl"), "w") as wheel:
        wheel.writestr("game.pth", os.getcwd())
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\\nName: game\\nVersion: 1\\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return "game-1-py3-none-any.whl"
"""
GAME = "import sys; print(sys.argv[1:], sys.stdin.read()); sys.exit(7)"


def test_it_sets_up_once_and_leaves_the_games_input_and_output_alone(tmp_path):
    folder = tmp_path / "my games"
    folder.mkdir()
    shutil.copy(run.__file__, folder)
    for name, text in {
        "pyproject.toml": PROJECT,
        "backend.py": BACKEND,
        "voicegame.py": GAME,
    }.items():
        (folder / name).write_text(text)

    def play():
        command = [sys.executable, folder / "run.py", "--hand", "AS 5H"]
        # With nothing on the path, it cannot touch this machine's packages.
        env = {**os.environ, "PIP_NO_INDEX": "1", "PATH": ""}
        game = subprocess.run(command, input="king", env=env, capture_output=True, text=True)
        assert (game.returncode, game.stdout) == (7, "['--hand', 'AS 5H'] king\n"), game.stderr
        return game.stderr

    assert "Installing" in play()
    assert "Installing" not in play()


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Records the commands that run.py would run, and fails those with a word in `failing`."""

    class Machine:
        def __init__(self):
            self.commands, self.failing, self.missing = [], [], []

        def step(self, *command):
            self.commands.append(" ".join(map(str, command)))
            if "venv" in command:
                run.PYTHON.touch()
            return not any(word in command for word in self.failing)

        def set_up(self, purpose="play"):
            self.commands.clear()
            run.set_up(purpose)
            return "\n".join(self.commands)

    machine = Machine()
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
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
    assert "[test]" in machine.set_up("test")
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


def test_an_old_python_says_what_to_get(machine, monkeypatch, capsys):
    monkeypatch.setattr(run, "sys", type(sys)("sys"))
    run.sys.version_info, run.sys.stderr = (3, 9, 1), sys.stderr
    assert run.main([]) == 1
    assert "needs Python 3.11 or later, and this is 3.9" in capsys.readouterr().err
