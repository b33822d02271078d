"""A Python for Windows to build with: this computer's own, or conda-forge's under Wine."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Protocol

import run
from windows.wine import Wine, missing_packages, windows_path

WORK = run.ROOT / "build" / "windows"
_VERSION = "3.13"  # The newest for which PocketSphinx has a wheel.


class WindowsPython(Protocol):
    def install(self, extras: str, *others: str) -> None:
        """The game with these extras, and other packages."""

    def call(self, *arguments: str) -> int:
        """Runs Python in the repository's root, and returns its exit status."""


def windows_python() -> WindowsPython:
    return OwnPython() if sys.platform == "win32" else WinePython()


class OwnPython:
    def __init__(self) -> None:
        if sys.version_info >= (3, 14):
            raise run.SetupError(f"Build with Python {_VERSION}, or PocketSphinx is left out.")
        self._python = WORK / "venv" / "Scripts" / "python.exe"
        subprocess.run([sys.executable, "-m", "venv", WORK / "venv"], check=True)

    def install(self, extras: str, *others: str) -> None:
        pip = [str(self._python), "-m", "pip", "install", "--quiet", "--prefer-binary"]
        subprocess.run([*pip, f".[{extras}]", *others], cwd=run.ROOT, check=True)

    def call(self, *arguments: str) -> int:
        return subprocess.call([self._python, *arguments], cwd=run.ROOT)


class WinePython:
    def __init__(self, name: str = "python") -> None:
        if (missing := missing_packages()) and not run.install_packages(missing):
            raise run.SetupError("Then run this again.")
        self._folder = WORK / name
        self._uv = WORK / "uv" / "bin" / "uv"
        if not self._uv.exists():
            _conda_create(WORK / "uv", "uv")
        if not (self._folder / "python.exe").exists():
            _conda_create(self._folder, "--platform", "win-64", f"python={_VERSION}")
        if not (self._folder / "licences").exists():
            _keep_licences(self._folder)
        # Wine 8 crashes in its query, and the `platform` module copes without it.
        (self._folder / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
        # It also lacks CopyFile2, which `shutil` uses only if it is offered.
        mend = "import _winapi; vars(_winapi).pop('CopyFile2', None)\n"
        (self._folder / "Lib" / "sitecustomize.py").write_text(mend)
        self._wine = Wine(WORK / "prefix")
        self._wine.prepare()
        places = (self._folder, self._folder / "Library" / "bin")
        self._wine.settings["WINEPATH"] = ";".join(map(windows_path, places))

    def install(self, extras: str, *others: str) -> None:
        """From the Linux side, which is many times quicker than pip under Wine."""
        options = ["--quiet", "--system-certs", "--no-python-downloads", "--python", sys.executable]
        # Built apart, since compiling the languages needs Linux's libraries and not Windows's.
        wheels = WORK / "wheel"
        shutil.rmtree(wheels, ignore_errors=True)
        build = [str(self._uv), "build", *options, "--wheel", "--out-dir", str(wheels)]
        subprocess.run(build, cwd=run.ROOT, check=True)
        (wheel,) = wheels.glob("*.whl")
        command = [str(self._uv), "pip", "install", *options, "--link-mode=copy"]
        command += ["--python-version", _VERSION]
        command += ["--python-platform", "x86_64-pc-windows-msvc"]
        command += ["--target", str(self._folder / "Lib" / "site-packages")]
        command += ["--reinstall-package", "ninety-nine"]
        subprocess.run([*command, f"{wheel}[{extras}]", *others], cwd=run.ROOT, check=True)

    def call(self, *arguments: str) -> int:
        # Under Wine, Python can use only pipes for its standard streams.
        with subprocess.Popen(
            [self._wine.program, self._folder / "python.exe", *arguments],
            cwd=run.ROOT,
            env=self._wine.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            for line in process.stdout or ():
                print(line.decode(errors="replace").rstrip(), flush=True)
        return process.returncode


def _keep_licences(folder: Path) -> None:
    """They are not installed with the packages, but stay in conda's cache."""
    for record in (folder / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        texts = Path(package["extracted_package_dir"], "info", "licenses")
        if texts.is_dir() and package["name"] not in ("pip", "tk"):  # These are not bundled.
            shutil.copytree(texts, folder / "licences" / package["name"])


def _conda_create(folder: Path, *packages: str) -> None:
    if not shutil.which("micromamba"):
        raise run.SetupError("Install micromamba, which fetches Python for Windows.")
    command = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(folder)]
    subprocess.run([*command, "--channel", "conda-forge", *packages], check=True)
