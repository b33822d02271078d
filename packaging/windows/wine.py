"""A Wine prefix, mended so that Python and its wheels run under Debian 12's Wine 8."""

import os
import shutil
import subprocess
from pathlib import Path

_DEBIAN = Path("/usr/lib/wine")
_LINKER = "x86_64-w64-mingw32-ld"

_OVERRIDES = (
    "mscoree,mshtml=",  # Or Wine would fetch add-ons.
    "winemenubuilder.exe=",  # Or it would write to the user's menus.
    "winealsa.drv=",  # Sound goes through PulseAudio, or nowhere.
    "winedbg.exe=",  # So that a crash ends the program at once.
    "ucrtbase=n,b",  # numpy needs functions that only Microsoft's has.
    # Wine's imitation of the Visual C++ runtime would hide that a program lacks it.
    "msvcp140,msvcp140_1,vcomp140,vcruntime140,vcruntime140_1=n",
)


def missing_packages() -> list[str]:
    """By their Debian names."""
    missing = [] if _program("wine64", "wine") else ["wine", "wine64"]
    return missing if shutil.which(_LINKER) else [*missing, "binutils-mingw-w64-x86-64"]


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


class Wine:
    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix
        self.system = prefix / "drive_c/windows/system32"
        self.program = _program("wine64", "wine")
        self.settings = {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
            "LC_ALL": "C.UTF-8",  # Wine reads the names of files by the locale.
        }

    @property
    def env(self) -> dict[str, str]:
        return {**os.environ, **self.settings}

    def prepare(self) -> None:
        random_source = self.system / "bcryptprimitives.dll"
        if random_source.exists():
            return
        self.prefix.mkdir(parents=True, exist_ok=True)
        for command in (["wineboot", "-i"], ["winecfg", "-v", "win10"]):
            self._quietly(self.program, *command)
        if not random_source.exists():
            # Wine 8 lacks this library, and wheels written in Rust need one function from it.
            exports = self.prefix / "bcryptprimitives.def"
            exports.write_text("EXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
            self._quietly(_LINKER, "--shared", "-e", "0", str(exports), "-o", str(random_source))

    def keep_running(self) -> None:
        """Or each program would start the prefix afresh, and its services would hold its pipes."""
        self.shut_down()
        self._quietly(_program("wineserver"), "-p")
        self._quietly(self.program, "wineboot")

    def shut_down(self) -> None:
        """Ends every program in this prefix."""
        for option in ("-k", "-w"):
            subprocess.run([_program("wineserver"), option], env=self.env, check=False)

    def _quietly(self, *command: str) -> None:
        nothing = subprocess.DEVNULL
        subprocess.run(command, env=self.env, stdout=nothing, stderr=nothing, check=True)


def _program(*names: str) -> str:
    path = os.pathsep.join([str(_DEBIAN), os.environ.get("PATH", "")])
    return next((found for name in names if (found := shutil.which(name, path=path))), "")
