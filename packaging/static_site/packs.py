"""The large parts of the site, in the form that workers/site/packs.js opens."""

import gzip
import hashlib
import json
import lzma
import shutil
import tempfile
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

import onnx
from onnx.external_data_helper import set_external_data

from static_site import contents, licences
from static_site.bytecode import compiled, needed_to_start, unzipped, zipped
from static_site.pinned import ONNX_RUNTIME, PYODIDE, BuildError, Files, npm_files, wheel_files
from voicegame.language.language import language_codes, load_language
from voicegame_audio.catalogue.install import install
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.listening.recognizers.whisper import files as whisper_files
from voicegame_audio.listening.recognizers.whisper.upgrade import current_graph
from voicegame_models.phrase import PhrasedError

_PIECE_BYTES = 20_000_000  # Some static hosts take no file of over 25 MB.
_LEAST_APART = 1024  # Bytes. Shapes and the like must stay in the graph.
_NOT_RECIPE = ("build.py", "page.py")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_STANDARD_LIBRARY = "python_stdlib.zip"
_ONNX_FILES = ("dist/ort.wasm.bundle.min.mjs", "dist/ort-wasm-simd-threaded.wasm")
_SILERO = "silero_vad/data/silero_vad_16k_sequence.onnx"


class Packs:
    """Each is made again only when what it is made from has changed."""

    def __init__(self, cache: Path) -> None:
        self._models = InstalledModels(cache, shared=False)
        self._cache = cache / "site"
        self._cache.mkdir(parents=True, exist_ok=True)
        recipe = sorted(path for path in Path(__file__).parent.iterdir() if path.is_file())
        self._recipe = [path.read_bytes() for path in recipe if path.name not in _NOT_RECIPE]
        self._recipe += [code.encode() for code in language_codes()]

    def for_game(self) -> Files:
        game = contents.game()
        talk = {name: game.pop(name) for name in list(game) if name.endswith("classifier.pickle")}
        packs = self._kept("python", [], lambda: _packed("python", self._python()))
        packs |= self._kept("libraries", [], self._libraries)
        for stem, files in ("game", game), ("talk", talk):
            sources = [part for name, content in files.items() for part in (name.encode(), content)]
            packs |= self._kept(stem, sources, partial(self._installed, stem, files))
        return packs

    def for_ear(self, model: str = "whisper") -> Files:
        try:
            folder = self._models.find(model) or install(self._models, model, None, lambda _: None)
        except PhrasedError as error:
            raise BuildError(load_language().render(error.phrase)) from error
        graphs = [folder / whisper_files.ENCODER, folder / whisper_files.DECODER]
        encoder, decoder = (_content(current_graph(graph)) for graph in graphs)
        tokenizer = (folder / whisper_files.TOKENIZER).read_bytes()
        weights = {"encoder.onnx": encoder, "decoder.onnx": decoder, "tokenizer.json": tokenizer}
        return self._kept("listening", [], self._listening) | self._kept(
            model, [*weights.values()], lambda: _in_pieces("whisper", _with_weights_apart(weights))
        )

    def notices(self) -> Files:
        return self._kept("licences", [], lambda: {"licences.txt": licences.notices(self._wheels)})

    @cached_property
    def _pyodide(self) -> Files:
        return npm_files(PYODIDE, (*_RUNTIME, _STANDARD_LIBRARY), self._cache)

    @cached_property
    def _wheels(self) -> Files:
        return wheel_files(self._cache)

    @cached_property
    def _standard(self) -> tuple[Files, Files]:
        """What Python starts with, and the rest of its library."""
        files = contents.standard_library(unzipped(self._pyodide[_STANDARD_LIBRARY]))
        needed = needed_to_start(self._pyodide)
        first = {n: c for n, c in files.items() if n.split("/")[0].removesuffix(".py") in needed}
        return first, {name: content for name, content in files.items() if name not in first}

    def _python(self) -> Files:
        library = self._standard[0]
        lock = json.loads(self._pyodide["pyodide-lock.json"]) | {"packages": {}}
        return self._pyodide | {
            _STANDARD_LIBRARY: zipped(compiled(library, self._pyodide)),
            "pyodide-lock.json": json.dumps(lock).encode(),
        }

    def _libraries(self) -> Files:
        return self._installed("libraries", self._standard[1] | contents.libraries(self._wheels))

    def _installed(self, stem: str, files: Files) -> Files:
        """Browsers know only gzip, but Python is running by then, and xz is a third smaller."""
        library = lzma.compress(_joined(dict(sorted(compiled(files, self._pyodide).items()))))
        return _packed(stem, {f"{_digest(library)}.xz": library})

    def _listening(self) -> Files:
        runtime = npm_files(ONNX_RUNTIME, _ONNX_FILES, self._cache)
        return _packed("listening", runtime | {"silero.onnx": self._wheels[_SILERO]})

    def _kept(self, name: str, sources: list[bytes], make: Callable[[], Files]) -> Files:
        digest = hashlib.sha256()
        for part in (*self._recipe, *sources):
            digest.update(part)
        kept = self._cache / f"{name}.made"
        folder = kept / digest.hexdigest()[:16]
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=self._cache) as work:
                made = Path(work, "made", folder.name)
                made.mkdir(parents=True)
                for file, content in make().items():
                    (made / file).write_bytes(content)
                shutil.rmtree(kept, ignore_errors=True)
                made.parent.rename(kept)
        return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def _content(graph: str | Path | bytes) -> bytes:
    return graph if isinstance(graph, bytes) else Path(graph).read_bytes()


def _with_weights_apart(files: Files) -> Files:
    """ONNX Runtime would else hold a whole graph twice, and its memory never shrinks."""
    apart = dict(files)
    for name in (name for name in files if name.endswith(".onnx")):
        model, parts = onnx.load_from_string(files[name]), [bytearray()]
        for tensor in model.graph.initializer:
            if len(content := tensor.raw_data) >= _LEAST_APART:
                if len(parts[-1]) + len(content) > _PIECE_BYTES:
                    parts.append(bytearray())
                set_external_data(tensor, f"{name}.{len(parts)}", len(parts[-1]), len(content))
                tensor.ClearField("raw_data")
                parts[-1] += content
        apart[name] = model.SerializeToString()
        apart |= {f"{name}.{number}": bytes(part) for number, part in enumerate(parts, 1)}
    return apart


def _packed(stem: str, files: Files) -> Files:
    """Its name changes with its content, so that no cache on the way can give an older one."""
    pack = gzip.compress(_joined(files), mtime=0)
    return {f"{stem}-{_digest(pack)}.pack": pack}


def _joined(files: Files) -> bytes:
    index = json.dumps({name: len(content) for name, content in files.items()})
    return b"".join((index.encode(), b"\n", *files.values()))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _in_pieces(stem: str, files: Files) -> Files:
    """A file that is in several packs is joined in their order."""
    packs: Files = {}
    for name, content in files.items():
        for at in range(0, len(content), _PIECE_BYTES):
            packs |= _packed(f"{stem}-{len(packs):02}", {name: content[at : at + _PIECE_BYTES]})
    return packs
