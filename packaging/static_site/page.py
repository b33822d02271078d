"""The site's small files: the served page's own, and those that join it to the workers."""

import base64
import hashlib
import json
from pathlib import Path

from static_site.pinned import Files
from voicegame import browser
from voicegame.browser.words import site_words
from voicegame.language.language import ENGLISH, language_codes, load_language
from voicegame.web.serving import parts

_OWN = Path(browser.__file__).with_name("static")
_SERVED_ONLY = ("scripts/link.js", "workers/offline.js")
# A static host sends no policy, so the page carries its own.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'"
)
_HEAD = (
    f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    '<meta name="referrer" content="no-referrer">'
)


def whole_site(game_packs: Files, ear_packs: Files, notices: Files, server: str) -> Files:
    game, ear = ({f"packs/{n}": pack for n, pack in it.items()} for it in (game_packs, ear_packs))
    words = {code: site_words(load_language(code)) for code in language_codes()}
    files = parts.static_files() | parts.static_files(_OWN) | parts.sounds()
    for name in _SERVED_ONLY:
        del files[name]
    keeper = files.pop("offline.js").decode()
    talk = {name: pack for name, pack in game.items() if name.startswith("packs/talk-")}
    first = {name: pack for name, pack in game.items() if name not in talk}
    packs = {"game": _listed(first), "talk": _listed(talk), "ear": _listed(ear)}
    release = {"PACKS": packs, "SERVER": server}
    files["release.js"] = _module(release | {"WORDS": words})
    files |= {f"manifest-{code}.json": parts.manifest(code, words[code]) for code in words}
    scripts = [name for name in files if name.startswith("scripts/")] + ["release.js"]
    index = parts.index(ENGLISH, words[ENGLISH], scripts, f"manifest-{ENGLISH}.json").decode()
    files["index.html"] = index.replace("<title>", f"{_HEAD}<title>", 1).encode()
    listing = json.dumps({"always": _listed(files | game), "ear": _listed(ear)})
    files["offline.js"] = keeper.replace('"$parts"', json.dumps(listing)).encode()
    return files | game | ear | notices


def _listed(files: Files) -> list[dict[str, object]]:
    return [
        {"path": path, "bytes": len(content), "integrity": _integrity(content)}
        for path, content in files.items()
    ]


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _module(values: dict[str, object]) -> bytes:
    lines = (
        f"export const {n} = {json.dumps(v, ensure_ascii=False)};\n" for n, v in values.items()
    )
    return "".join(lines).encode()
