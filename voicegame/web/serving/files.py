"""The page's files. All are held in memory by name, so no request reaches the disk."""

import gzip
import hashlib
import html
import io
import json
import wave
from http import HTTPStatus
from pathlib import Path
from string import Template
from urllib.parse import parse_qs

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from voicegame.language.language import ENGLISH, language_codes, load_language
from voicegame.page.words import first_known, page_words
from voicegame_audio.speaking.earcons import synthesize
from voicegame_models.sound import Earcon

PAGE = Path(__file__).parents[2] / "page" / "static"
_EARCON_RATE = 22_050
# Not from `mimetypes`, which on Windows takes whatever the registry says.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_GUARDS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
}
# Safari has not always taken 'self' to cover sockets, so they are named.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class _Asset:
    def __init__(self, body: bytes, kind: str) -> None:
        self.body, self.kind = body, kind
        self.packed = gzip.compress(body)
        self.tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


class PageFiles:
    def __init__(self) -> None:
        self._assets = {
            f"/{path.relative_to(PAGE).as_posix()}": _Asset(path.read_bytes(), _TYPES[path.suffix])
            for path in sorted(PAGE.rglob("*"))
            if path.suffix in _TYPES
        }
        self._assets |= {f"/sounds/{name.replace(' ', '-')}.wav": _sound(name) for name in Earcon}
        scripts = [name[1:] for name in self._assets if name.startswith("/scripts/")]
        self._worded = {
            "/": {code: _index(code, scripts) for code in language_codes()},
            "/manifest.json": {code: _manifest(code) for code in language_codes()},
        }

    def answer(self, request: Request, host: str) -> Response:
        path, _, query = request.path.partition("?")
        asset = self._assets.get(path)
        if path in self._worded:
            asset = self._worded[path][_language_of(request, query)]
        headers = Headers(_GUARDS, Connection="close")
        # A policy has no way to name an IPv6 address.
        headers["Content-Security-Policy"] = _POLICY.format(host="*" if "[" in host else host)
        if asset is None:
            return response(HTTPStatus.NOT_FOUND, headers, "text/plain", b"Not found.\n")
        headers.update({"Cache-Control": "no-cache", "ETag": asset.tag})
        headers["Vary"] = "Accept-Encoding, Accept-Language, Cookie"
        if path == "/workers/offline.js":
            headers["Service-Worker-Allowed"] = "/"
        if asset.tag in header(request, "If-None-Match"):
            return Response(HTTPStatus.NOT_MODIFIED, HTTPStatus.NOT_MODIFIED.phrase, headers)
        if "gzip" not in header(request, "Accept-Encoding"):
            return response(HTTPStatus.OK, headers, asset.kind, asset.body)
        headers["Content-Encoding"] = "gzip"
        return response(HTTPStatus.OK, headers, asset.kind, asset.packed)


def response(status: HTTPStatus, headers: Headers, kind: str, body: bytes) -> Response:
    headers.update({"Content-Type": kind, "Content-Length": str(len(body))})
    return Response(status, status.phrase, headers, body)


def header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


def cookie(request: Request, name: str) -> str:
    pairs = (pair.strip().partition("=") for pair in header(request, "Cookie").split(";"))
    return next((value for key, _, value in pairs if key == name), "")


def _language_of(request: Request, query: str) -> str:
    """The one last played in, or else the browser's, which lists its favourite first."""
    wanted = [
        *parse_qs(query).get("language", []),
        cookie(request, "language"),
        *(tag.partition(";")[0] for tag in header(request, "Accept-Language").split(",")),
    ]
    return first_known(wanted) or ENGLISH


def _index(code: str, scripts: list[str]) -> _Asset:
    words = page_words(load_language(code))
    page = Template((PAGE / "index.html").read_text("utf-8")).substitute(
        {name: html.escape(text) for name, text in words.items()},
        language=code,
        words=json.dumps(words, ensure_ascii=False).replace("<", "\\u003c"),
        preloads="".join(f'<link rel="modulepreload" href="{script}">' for script in scripts),
    )
    return _Asset(page.encode(), "text/html; charset=utf-8")


def _manifest(code: str) -> _Asset:
    words = page_words(load_language(code))
    icon = {"src": "icons/icon.png", "sizes": "512x512", "type": "image/png"}
    manifest = {
        "name": words["title"],
        "description": words["tagline"],
        "lang": code,
        "start_url": "./",
        "display": "standalone",
        "background_color": "#0b3528",
        "theme_color": "#07231b",
        "icons": [icon, icon | {"purpose": "maskable"}],
    }
    return _Asset(json.dumps(manifest).encode(), "application/manifest+json")


def _sound(earcon: Earcon) -> _Asset:
    """One channel, since the page places it."""
    samples = synthesize(earcon, _EARCON_RATE)[:, 0] * 2**0.5
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _EARCON_RATE, 0, "NONE", ""))
        writer.writeframes((samples * 32767).astype("int16").tobytes())
    return _Asset(file.getvalue(), "audio/wav")
