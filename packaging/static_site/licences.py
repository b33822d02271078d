"""Says whose work the site carries, and on what terms."""

from static_site.pinned import ONNX_RUNTIME, PYODIDE, Files
from voicegame_audio.listening.recognizers.whisper.downloads import TINY

_INTRODUCTION = f"""This site carries other people's work, each under its own licence.

Pyodide {PYODIDE.version}: Mozilla Public License 2.0. It includes Python, under the PSF License.
Its source and licence: https://github.com/pyodide/pyodide/tree/{PYODIDE.version}

ONNX Runtime Web {ONNX_RUNTIME.version}: MIT License, copyright Microsoft Corporation.
Its source and notices: https://github.com/microsoft/onnxruntime/tree/v{ONNX_RUNTIME.version}

Whisper, by OpenAI ({TINY.repository}): {TINY.licence}, with its weights reduced to 8 bits.

The licences of the Python packages follow. Of silero-vad, only the weights are used.
"""


def notices(wheels: Files) -> bytes:
    parts = [_INTRODUCTION.encode()]
    for name, content in wheels.items():
        package, _, file = name.partition(".dist-info/")
        if file == "METADATA":
            terms = (line for line in content.splitlines() if b"License" in line[:20])
            parts.append(b"\n".join((f"== {package}".encode(), *terms)))
        elif file.casefold().startswith(("licen", "copying")):
            parts.append(f"== {package}: {file}\n".encode() + content)
    return b"\n\n".join(parts)
