"""A plain file server, and a browser profile that visits it."""

import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path

from tests.web.support.player import PHONE, Player
from voicegame.dialogue.effects import StoreProgress, StoreSave, StoreSettings
from voicegame.dialogue.scene import Place
from voicegame.page.store import PageStore
from voicegame_engine.game import arrange, new_game
from voicegame_models.cards import parse_cards
from voicegame_models.game import GameRecord, Rules
from voicegame_models.game import Player as Seat
from voicegame_models.stored import SavedGame

FOLDER = "/games/ninety nine/".replace(" ", "%20")
_DATABASE = f"""async (mode, work) => {{
    const opening = indexedDB.open("ninety-nine {FOLDER}", 1);
    opening.onupgradeneeded = () =>
        ["files", "owner"].map((n) => opening.result.createObjectStore(n));
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("files", mode);
    const asked = work(transaction.objectStore("files"));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
    return asked;
}}"""


class StaticHost(ThreadingHTTPServer):
    """It sends a type and a length, and no other header. While `down` it answers nothing."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.sent, self.down = dict(files), [], False
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + FOLDER
        self.gate = threading.Event()  # Packs wait for it.
        self.gate.set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.gate.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser hangs up whenever it likes."""

    def pack(self, stem):
        return next(name for name in self.files if name.startswith(f"packs/{stem}"))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.partition("?")[0].removeprefix(FOLDER) or "index.html"
        if name.startswith("packs/"):
            self.server.gate.wait()
        if self.server.down:
            return
        if (content := self.server.files.get(name)) is None:
            self.send_error(404)
            return
        self.server.sent.append(name)
        self.send_response(200)
        self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class Phone:
    def __init__(self, browser, url, **options):
        self.context = browser.new_context(**{**PHONE, **options})
        self.url, self._players, self._logged = url, [], []
        self.context.on("console", self._note)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()

    @property
    def faults(self):
        strays = (url for each in self._players for url in each.requested)
        strays = [url for url in strays if not url.startswith((self.url, "blob:"))]
        return [*self._logged, *strays, *(f for each in self._players for f in each.faults)]

    def open(self, query=""):
        player = Player(self.context, self.url + query)
        player.faults += self._logged
        self._players.append(player)
        return player

    def regular(self, output="screen-reader", hand=None, total=22, level="medium", **settings):
        """Past the first run and the offer of the home screen. With a hand, in mid-game."""
        with tempfile.TemporaryDirectory() as folder:
            store = PageStore(Path(folder))
            store.apply(StoreSettings({"output": output, "bot_pace": "fast", **settings}))
            store.apply(StoreProgress({"introduced": True, "brief_offered": True}))
            if hand:
                store.apply(StoreSave(SavedGame(id="1" * 16, record=_record(hand, total, level))))
            store.mark_place(Place.GAME if hand else Place.MENU)
            files = {
                path.relative_to(folder).as_posix(): list(path.read_bytes())
                for path in Path(folder).rglob("*.*")
                if path.suffix != ".lock"
            }
        put = "folder.put({ content: Uint8Array.from(bytes), modified: Date.now() }, name)"
        script = f"""(files) => {{
            localStorage.setItem("home-screen-offered", Date.now());
            return ({_DATABASE})("readwrite", (folder) =>
                Object.entries(files).forEach(([name, bytes]) => {put}));
        }}"""
        self._beside_the_game(script, files)
        return self

    def stored(self):
        """The player's files, as the browser has them."""
        return self._beside_the_game(f"""async () => {{
            const [names, files] = await ({_DATABASE})(
                "readonly", (folder) => [folder.getAllKeys(), folder.getAll()]);
            const text = (place) => new TextDecoder().decode(files.result[place].content);
            return Object.fromEntries(names.result.map((name, place) => [name, text(place)]));
        }}""")

    def _beside_the_game(self, script, argument=None):
        with self.context.new_page() as page:
            page.goto(f"{self.url}manifest-en.json")
            return page.evaluate(script, argument)

    def _note(self, message):
        if "Traceback" in message.text or self._logged:  # Each line is a message.
            self._logged.append(message.text)
            for player in self._players:
                player.faults.append(message.text)


def kept_for_offline(player):
    player.page.evaluate("navigator.serviceWorker.ready.then(Boolean)")


def _record(hand, total, level):
    deal = new_game(2, Rules(tokens=3), seed=1, leader=0)
    hands = {0: parse_cards(hand), 1: parse_cards("3C 7C 8C")}
    return GameRecord(
        players=(Seat(name="You"), Seat(name="Robin", bot=level)),
        start=arrange(deal, total, hands, parse_cards("7D 8D 6D 3D")),
    )
