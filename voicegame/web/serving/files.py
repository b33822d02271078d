"""The page's files. All are held in memory by name, so no request reaches the disk."""

import gzip
import hashlib
from http import HTTPStatus
from pathlib import PurePosixPath
from urllib.parse import parse_qs

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from voicegame.language.language import ENGLISH, language_codes, load_language
from voicegame.page.words import first_known, page_words
from voicegame.web.serving import parts

# Not from `mimetypes`, which on Windows takes whatever the registry says.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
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
        files = parts.static_files() | parts.sounds()
        self._assets = {
            f"/{name}": _Asset(body, _TYPES[PurePosixPath(name).suffix])
            for name, body in files.items()
        }
        scripts = [name for name in files if name.startswith("scripts/")]
        self._worded: dict[str, dict[str, _Asset]] = {"/": {}, "/manifest.json": {}}
        for code in language_codes():
            words = page_words(load_language(code))
            index = parts.index(code, words, scripts, f"manifest.json?language={code}")
            self._worded["/"][code] = _Asset(index, "text/html; charset=utf-8")
            manifest = _Asset(parts.manifest(code, words), "application/manifest+json")
            self._worded["/manifest.json"][code] = manifest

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
