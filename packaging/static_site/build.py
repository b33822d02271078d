"""The command that builds the site."""

import argparse
import shutil
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

from static_site.contents import ROOT
from static_site.packs import Packs
from static_site.page import whole_site
from static_site.pinned import BuildError, Files
from voicegame.browser.reach import is_reachable
from voicegame.online.addresses import server_url

CACHE = Path(platformdirs.user_cache_dir("ninety-nine"))
SITE = ROOT / "dist" / "site"


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="build-site", description="Makes dist/site: the whole game, for any static host."
    )
    parser.add_argument(
        "--server", type=_server, default="", metavar="URL", help='the server for "Play online"'
    )
    server = parser.parse_args().server
    try:
        files = build(server)
        write(files, SITE)
    except (BuildError, OSError) as error:
        print(f"The site was not built. {error}", file=sys.stderr)
        return 1
    print(f"The site is in {SITE}: {sum(map(len, files.values())) / 1e6:.0f} MB.")
    return 0


def build(server: str = "", model: str = "whisper") -> Files:
    packs = Packs(CACHE)
    with FileLock(CACHE / "site.lock"):
        return whole_site(packs.for_game(), packs.for_ear(model), packs.notices(), server)


def write(files: Files, folder: Path) -> None:
    """An earlier site stays until the new one is whole."""
    draft = folder.with_name(f"{folder.name}.unfinished")
    shutil.rmtree(draft, ignore_errors=True)
    for name, content in files.items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_bytes(content)
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)


def _server(text: str) -> str:
    try:
        url = text and server_url(text)
    except ValueError:
        raise argparse.ArgumentTypeError("give an address, such as cards.example.org") from None
    if url and not is_reachable(url):
        raise argparse.ArgumentTypeError("a page on https can reach only a wss:// address")
    return url
