"""Replaces Python sources with bytecode, which a phone would take many seconds to make."""

import io
import tempfile
import zipfile
from pathlib import Path

from static_site.pinned import Files, run

_COMPILER = Path(__file__).with_name("compile.mjs")


def compiled(files: Files, pyodide: Files) -> Files:
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    with tempfile.TemporaryDirectory() as work:
        for name, content in (pyodide | {"sources.zip": zipped(sources)}).items():
            Path(work, name).write_bytes(content)
        run("node", _COMPILER, work, purpose="compile the Python files")
        bytecode = unzipped(Path(work, "compiled.zip").read_bytes())
    others = {name: content for name, content in files.items() if name not in sources}
    return others | {f"{name}c": content for name, content in bytecode.items()}


def needed_to_start(pyodide: Files) -> set[str]:
    """The standard library's top-level modules, of which the rest can come in a tighter pack."""
    with tempfile.TemporaryDirectory() as work:
        for name, content in pyodide.items():
            Path(work, name).write_bytes(content)
        run("node", _COMPILER.with_name("starting.mjs"), work, purpose="start Python")
        modules = Path(work, "modules.txt").read_text("utf-8").split()
    return {module.partition(".")[0] for module in modules}


def zipped(files: Files) -> bytes:
    """With no dates, and no compression: a pack compresses it better, and only once."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, content in sorted(files.items()):
            writer.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as reader:
        return {name: reader.read(name) for name in reader.namelist() if name[-1] != "/"}
