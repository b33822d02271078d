"""Other people's packages, each by name, version and checksum, through its registry's client."""

import base64
import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

Files = dict[str, bytes]  # By path, with forward slashes.

REQUIREMENTS = Path(__file__).with_name("requirements.txt")
_PYTHON = "3.14"  # Pyodide's.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")  # The second is for PyYAML.


class BuildError(Exception):
    """Its message is for whoever runs the build."""


class NpmPackage(NamedTuple):
    name: str
    version: str
    sha512: str


PYODIDE = NpmPackage(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
ONNX_RUNTIME = NpmPackage(
    "onnxruntime-web",
    "1.30.0",
    "q0y+JrrtukXSzsBWEMccVfqX25LRmosXHF+CaRJmg8pZClzcV7svNc4rKY3jL02Vb7QmRMDs1SigqR4CXAfKYQ==",
)


def run(program: str, *arguments: object, purpose: str) -> None:
    if not (found := shutil.which(program)):
        raise BuildError(f"Install Node.js with npm: {program} is needed to {purpose}.")
    done = subprocess.run([found, *map(str, arguments)], capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{done.stderr[-2000:]}\nCould not {purpose}.")


def npm_files(package: NpmPackage, names: tuple[str, ...], cache: Path) -> Files:
    """By their names alone, without their folders."""
    archive = cache / f"{package.name}-{package.version}.tgz"
    if not _matches(archive, package):
        wanted = f"{package.name}@{package.version}"
        options = ("--ignore-scripts", "--pack-destination", cache)
        run("npm", "pack", wanted, *options, purpose=f"fetch {wanted}")
        if not _matches(archive, package):
            raise BuildError(f"{wanted} does not have the checksum that is pinned for it.")
    with tarfile.open(archive) as contents:
        return {
            Path(member.name).name: file.read()
            for member in contents
            if member.name.removeprefix("package/") in names
            and (file := contents.extractfile(member))
        }


def wheel_files(cache: Path) -> Files:
    """All that the wheels hold, as it would be installed."""
    pins = hashlib.sha256(REQUIREMENTS.read_bytes()).hexdigest()[:16]
    folder = cache / f"wheels-{pins}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=cache) as work:
            options = ["--no-deps", "--require-hashes", "--only-binary=:all:"]
            options += [f"--python-version={_PYTHON}", *(f"--platform={p}" for p in _PLATFORMS)]
            options += [f"--requirement={REQUIREMENTS}", f"--dest={work}/wheels"]
            run(sys.executable, "-m", "pip", "download", *options, purpose="fetch the wheels")
            Path(work, "wheels").rename(folder)
    files: Files = {}
    for wheel in sorted(folder.glob("*.whl")):
        with zipfile.ZipFile(wheel) as contents:
            files |= {name: contents.read(name) for name in contents.namelist() if name[-1] != "/"}
    return files


def _matches(archive: Path, package: NpmPackage) -> bool:
    digest = hashlib.sha512(archive.read_bytes()).digest() if archive.exists() else b""
    return base64.b64encode(digest).decode() == package.sha512
