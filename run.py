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
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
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
    "libatomic1": {"dnf": "libatomic", "pacman": "gcc-libs"},
    "libportaudio2": {"dnf": "portaudio", "pacman": "portaudio"},
    "libasound2-plugins": {"dnf": "alsa-plugins-pulseaudio", "pacman": "alsa-plugins"},
    "pulseaudio-utils": {"pacman": "libpulse"},
}
TEST_PROGRAMS = {
    "espeak-ng": "espeak-ng",
    "flite": "flite",
    "git": "git",
    "pulseaudio": "pulseaudio",
    "pactl": "pulseaudio-utils",
}
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
# The game goes on without these where they have no wheel.
EXTRAS = {"screen-reader": "Direct output to a screen reader", "natural-voice": "The natural voice"}
BEST_PYTHONS = ("3.13", "3.11", "3.12")  # Later ones have no built-in recognizer.
UNFIT_PLATFORMS = ("win32", "win-arm64")  # Windows on ARM runs the x64 Python, which is fit.
# With any of these, nobody is about to speak to the game.
NOT_LISTENING = {"--no-mic", "-h", "--help", "arena", "backup", "model", "restore", "serve"}
NO_NETWORK = "Check the internet connection, then run this again."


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
    if not os.environ.get("NINETY_NINE_BROWSER") and not any(map(shutil.which, BROWSERS)):
        missing.append("chromium")
    if not loads("libatomic.so.1"):  # Playwright's driver needs it.
        missing.append("libatomic1")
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
    whole = PYTHON.exists() and (VENV / "pyvenv.cfg").exists()
    return stamp if whole and stamp.get("root") == str(ROOT) else {}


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
    outclassed = bool(before) and own_version() in BEST_PYTHONS and environment_is_too_new()
    if outclassed or stamp.get(purpose) != project:
        try:
            if outclassed:
                replace_environment(purpose)
                stamp.pop("test", None)
            else:
                if not before:
                    make_environment()
                install_libraries(purpose)
            stamp.update({"play": project, purpose: project})
        except SetupError:
            if purpose not in before:
                raise
            tell("The libraries could not be updated, so the game starts with the old ones.")
    if stamp != before:
        STAMP.write_text(json.dumps(stamp), encoding="utf-8")


def fetch_speech_models() -> None:
    """Tried once. The game itself offers whatever did not arrive."""
    stamp = read_stamp()
    if "models" in stamp:
        return
    command = [str(PYTHON), "-P", "-m", "voicegame", "model", "get"]
    try:
        fetched = subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0
    except KeyboardInterrupt:
        fetched = False
    if not fetched:
        tell('The game starts without it. To try again, say or type "improve recognition".')
    STAMP.write_text(json.dumps(dict(stamp, models="tried")), encoding="utf-8")


def environment_is_too_new() -> bool:
    details = (VENV / "pyvenv.cfg").read_bytes().decode(errors="replace")
    minor = re.search(r"^version\w* = 3\.(\d+)", details, re.MULTILINE)
    return minor is not None and "3." + minor.group(1) not in BEST_PYTHONS


def replace_environment(purpose: str) -> None:
    """The old one is kept until the new one is whole, in case there is no network."""
    old = VENV.with_name(".venv.old")
    shutil.rmtree(old, ignore_errors=True)
    VENV.rename(old)
    try:
        make_environment()
        install_libraries(purpose)
    except BaseException:
        shutil.rmtree(VENV, ignore_errors=True)
        old.rename(VENV)
        raise
    shutil.rmtree(old, ignore_errors=True)


def install_libraries(purpose: str) -> None:
    tell("Installing the game's libraries. This takes a minute or two, and only happens once.")
    needed = ["test"] if purpose == "test" else []
    fault = pip_install(needed + list(EXTRAS))
    if fault and fault != NO_NETWORK:
        fault = pip_install(needed)
        for extra in () if fault else EXTRAS:
            if pip_install([extra]):
                tell(EXTRAS[extra] + " is not available here. The rest will work.")
    if fault:
        raise SetupError(f"The libraries could not be installed. {fault} The details are in {LOG}")
    tell("Ready.")


def pip_install(extras: "list[str]") -> str:
    """Returns why it failed, or nothing."""
    logged = LOG.stat().st_size if LOG.exists() else 0
    project = "{}[{}]".format(ROOT, ",".join(extras)) if extras else ROOT
    # A player has no compiler. Vosk needs srt, which has no wheel but is pure Python.
    options = ["--no-input", "--only-binary", ":all:", "--no-binary", "srt"]
    try:
        if step(PYTHON, "-m", "pip", "install", *options, "--editable", project):
            return ""
    finally:
        make_paths_relative()
    return explain(LOG.read_bytes()[logged:].decode(errors="replace"))


def explain(pip_output: str) -> str:
    lacking = re.search(
        r"(?:No matching distribution found for|available for your environment:)\s+([\w.-]+)",
        pip_output,
    )
    if re.search(r"No space left|not enough space", pip_output):
        return "The disk is full. Make room, then run this again."
    offline = re.search(r"Retrying|Could not fetch URL|ConnectionError|timed out", pip_output)
    # The first thing that pip fetches is hatchling, which exists for every computer.
    if offline or (lacking and lacking.group(1) == "hatchling"):
        return NO_NETWORK
    if not lacking:
        return "Run this again."
    advice = (
        "Use the game's Windows download, or install Python 3.13 for x64 from python.org."
        if sys.platform == "win32"
        else "The game needs Python 3.11 to 3.14, on a 64-bit x64 or ARM system."
    )
    kind = f"Python {own_version()} on {sysconfig.get_platform()}"
    return f"The library {lacking.group(1)} is not made for {kind}. {advice}"


def make_paths_relative() -> None:
    """Before 3.12.4, Python reads a .pth file in the locale's encoding, and misreads accents."""
    for pattern in ("Lib/site-packages/*.pth", "lib/*/site-packages/*.pth"):
        for file in VENV.glob(pattern):
            paths = file.read_bytes()
            if os.fsencode(ROOT) in paths:
                relative = os.path.relpath(ROOT, file.parent)
                file.write_bytes(paths.replace(os.fsencode(ROOT), os.fsencode(relative)))


def own_version() -> str:
    return "{}.{}".format(*sys.version_info)


def describe_python(command: "list[str]") -> "list[str]":
    """Its version and platform, or nothing if it does not run."""
    script = "import sysconfig as s; print(s.get_python_version(), s.get_platform())"
    # Looking for a version must not make Windows's `py` download it.
    env = dict(os.environ, PYTHON_MANAGER_AUTOMATIC_INSTALL="false")
    nothing = subprocess.DEVNULL
    try:
        said = subprocess.check_output(
            [*command, "-c", script], stdin=nothing, stderr=nothing, env=env
        )
    except (OSError, subprocess.CalledProcessError):
        return []
    return said.decode(errors="replace").split()[-2:]


def better_python() -> "list[str]":
    """The command for one, or nothing if this one is as good as any that is installed."""
    if own_version() in BEST_PYTHONS and sysconfig.get_platform() not in UNFIT_PLATFORMS:
        return []
    too_old = sys.version_info[:2] < (3, 11)
    for version in BEST_PYTHONS + (("3.14",) if too_old else ()):
        for command in (["python" + version], ["py", "-V:" + version]):
            found = describe_python(command) if shutil.which(command[0]) else []
            if found[:1] == [version] and found[-1] not in UNFIT_PLATFORMS:
                return [str(shutil.which(command[0])), *command[1:]]
    if too_old:
        raise SetupError(
            f"Ninety-Nine needs Python 3.11 or later, and this is {own_version()}. "
            "Install Python 3.13 from python.org, then run this again."
        )
    return []


def become(*command: str) -> int:
    if os.name != "nt":
        os.execv(command[0], command)
    # On Windows exec would give the console back at once. Ctrl+C is the game's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    try:
        other = better_python()
        if other:
            return become(*other, str(ROOT / "run.py"), *arguments)
        if arguments[:1] == ["test"]:
            set_up("test")
            os.chdir(ROOT)
            return become(str(PYTHON), "-m", "pytest", "-n", "3", *arguments[1:])
        set_up("play")
        if NOT_LISTENING.isdisjoint(arguments):
            fetch_speech_models()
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
