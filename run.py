"""Sets Ninety-Nine up on the first run, and starts it.

python3 run.py [ARGUMENTS]        plays
python3 run.py test [ARGUMENTS]   runs the tests

Standard library only, in syntax that Python 3.6 can read. Progress goes to stderr and no step
reads stdin, because the game's own input and output may be piped.
"""

import ctypes
import hashlib
import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "ninety-nine.json"
LOG = ROOT / "setup.log"

# Each refuses to remove anything, so that a desktop's own sound server is never replaced.
INSTALLERS = {
    "apt-get": ["install", "-y", "--no-remove", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}
# Packages by their Debian names, with their names under dnf and pacman where those differ.
OTHER_NAMES = {
    "libportaudio2": {"dnf": "portaudio", "pacman": "portaudio"},
    "libasound2-plugins": {"dnf": "alsa-plugins-pulseaudio", "pacman": "alsa-plugins"},
    "pulseaudio-utils": {"pacman": "libpulse"},
}
TEST_PROGRAMS = {
    "espeak-ng": "espeak-ng",
    "flite": "flite",
    "pulseaudio": "pulseaudio",
    "pactl": "pulseaudio-utils",
}


class SetupError(Exception):
    """The message gives the cause and the way on."""


def tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def step(*command: object) -> bool:
    """Runs a command into the log, with a sign of life now and then."""
    words = [str(word) for word in command]
    with LOG.open("ab") as log:
        process = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    while True:
        try:
            return process.wait(20) == 0
        except subprocess.TimeoutExpired:
            tell("Still working.")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_for_play() -> "list[str]":
    libraries = {"libportaudio.so.2": "libportaudio2", "libespeak-ng.so.1": "espeak-ng"}
    return [package for library, package in libraries.items() if not loads(library)]


def missing_for_tests() -> "list[str]":
    missing = [package for program, package in TEST_PROGRAMS.items() if not shutil.which(program)]
    plugin = "alsa-lib/libasound_module_pcm_pulse.so"
    if not any(any(Path("/usr").glob(folder + plugin)) for folder in ("lib*/", "lib/*-linux-*/")):
        missing.append("libasound2-plugins")
    return missing


def install_packages(packages: "list[str]", attempt: bool = True) -> bool:
    """Installs system packages, or else prints the command that would."""
    manager = next((name for name in INSTALLERS if shutil.which(name)), "")
    names = [OTHER_NAMES.get(package, {}).get(manager, package) for package in packages]
    tell("These system packages are missing: " + ", ".join(names) + ".")
    if not manager:
        tell("Install them with your system's package manager.")
        return False
    command = [manager, *INSTALLERS[manager], *names]
    sudo = [] if is_root() else ["sudo", "-n"]
    if attempt and (not sudo or may_use_sudo()):
        tell("Installing them.")
        if manager == "apt-get":
            step(*sudo, manager, "update")
        if step(*sudo, *command):
            return True
    tell("To install them, run: " + " ".join(sudo[:1] + command))
    return False


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def may_use_sudo() -> bool:
    if not shutil.which("sudo"):
        return False
    if step("sudo", "-n", "true"):
        return True
    if not sys.stderr.isatty():
        return False
    tell("Type your password and press Enter. It is only for installing them.")
    return subprocess.call(["sudo", "-v"], stdin=subprocess.DEVNULL) == 0


def make_environment() -> None:
    tell("Making a Python environment in the folder .venv.")
    # Debian ships the part that puts pip into an environment as a package of its own.
    if sys.platform == "linux" and not importlib.util.find_spec("ensurepip"):
        bare = step(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
        if bare and step(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip"):
            return
        if not install_packages(["python{}.{}-venv".format(*sys.version_info)]):
            raise SetupError("Then run this again.")
    if not step(sys.executable, "-m", "venv", "--clear", VENV):
        raise SetupError(f"The environment could not be made. The details are in {LOG}")


def read_stamp() -> "dict[str, str]":
    """What the last set-up did. Empty if it was cut short, or the folder or its Python moved."""
    try:
        stamp = dict(json.loads(STAMP.read_text(encoding="utf-8")))
    except (OSError, TypeError, ValueError):
        return {}
    return stamp if stamp.get("root") == str(ROOT) and PYTHON.exists() else {}


def set_up(purpose: str) -> None:
    """The purpose is "play" or "test"."""
    before = read_stamp()
    stamp = dict(before, root=str(ROOT))
    if sys.platform == "linux":
        searches = {"play": missing_for_play}
        if purpose == "test":
            searches["test"] = missing_for_tests
        for name, search in searches.items():
            # The game runs without them, so a password is asked for once, not at every start.
            missing, key = search(), "refused for " + name
            if missing and not install_packages(missing, stamp.get(key) != str(missing)):
                stamp[key] = str(missing)
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.get(purpose) != project:
        if install_libraries(purpose, fresh=not before):
            stamp.update({"play": project, purpose: project})
        elif purpose in before:
            tell("The libraries could not be updated, so the game starts with the old ones.")
        else:
            raise SetupError(
                "The libraries could not be installed. Check the internet connection, "
                f"then run this again. The details are in {LOG}"
            )
    if stamp != before:
        STAMP.write_text(json.dumps(stamp), encoding="utf-8")


def install_libraries(purpose: str, fresh: bool) -> bool:
    if fresh:
        make_environment()
    install = [PYTHON, "-m", "pip", "install", "--no-input", "--prefer-binary", "--editable"]
    tell("Installing the game's libraries. This takes a minute or two, and only happens once.")
    if not step(*install, f"{ROOT}[test]" if purpose == "test" else ROOT):
        return False
    if not step(*install, f"{ROOT}[screen-reader]", "--only-binary", "prismatoid"):
        tell("Direct output to a screen reader is not available here. The rest will work.")
    tell("Ready.")
    return True


def newer_python() -> str:
    for minor in (13, 11, 12, 14):  # Those with the best built-in recognizer come first.
        found = shutil.which(f"python3.{minor}")
        if found and step(found, "--version"):
            return found
    raise SetupError(
        "Ninety-Nine needs Python 3.11 or later, and this is {}.{}. ".format(*sys.version_info)
        + "Install Python 3.13 from python.org, then run this again."
    )


def become(*command: str) -> int:
    if os.name != "nt":
        os.execv(command[0], command)
    # On Windows exec would give the console back at once. Ctrl+C is the game's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    try:
        if sys.version_info[:2] < (3, 11):
            return become(newer_python(), str(ROOT / "run.py"), *arguments)
        if arguments[:1] == ["test"]:
            set_up("test")
            os.chdir(ROOT)
            return become(str(PYTHON), "-m", "pytest", "-n", "3", *arguments[1:])
        set_up("play")
        return become(str(PYTHON), "-P", "-m", "voicegame", *arguments)
    except SetupError as error:
        tell(str(error))
    except OSError as error:
        tell(f"Set-up failed: {error}. Move the game to a folder that you can write to.")
    except KeyboardInterrupt:
        tell("Set-up stopped. Run this again to finish it.")
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
