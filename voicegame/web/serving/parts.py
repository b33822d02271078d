"""What the page is made of, for the server and for the static site's build."""

import html
import io
import json
import wave
from pathlib import Path
from string import Template

from voicegame_audio.speaking.earcons import synthesize
from voicegame_models.sound import Earcon

PAGE = Path(__file__).parents[2] / "page" / "static"
_SUFFIXES = (".css", ".js", ".png", ".svg")
_EARCON_RATE = 22_050


def static_files(folder: Path = PAGE) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.suffix in _SUFFIXES
    }


def sounds() -> dict[str, bytes]:
    return {f"sounds/{earcon.replace(' ', '-')}.wav": _sound(earcon) for earcon in Earcon}


def index(code: str, words: dict[str, str], scripts: list[str], manifest_address: str) -> bytes:
    page = Template((PAGE / "index.html").read_text("utf-8")).substitute(
        {name: html.escape(text) for name, text in words.items()},
        language=code,
        manifest=manifest_address,
        words=json.dumps(words, ensure_ascii=False).replace("<", "\\u003c"),
        preloads="".join(f'<link rel="modulepreload" href="{script}">' for script in scripts),
    )
    return page.encode()


def manifest(code: str, words: dict[str, str]) -> bytes:
    icon = {"src": "icons/icon.png", "sizes": "512x512", "type": "image/png"}
    described = {
        "name": words["title"],
        "description": words["tagline"],
        "lang": code,
        "start_url": "./",
        "display": "standalone",
        "background_color": "#0b3528",
        "theme_color": "#07231b",
        "icons": [icon, icon | {"purpose": "maskable"}],
    }
    return json.dumps(described).encode()


def _sound(earcon: Earcon) -> bytes:
    """One channel, since the page places it."""
    samples = synthesize(earcon, _EARCON_RATE)[:, 0] * 2**0.5
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _EARCON_RATE, 0, "NONE", ""))
        writer.writeframes((samples * 32767).astype("int16").tobytes())
    return file.getvalue()
