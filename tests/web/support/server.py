"""The real `ninety-nine web` on loopback, and visitors with a past."""

import json
import secrets
import socket
import threading
from contextlib import suppress

from tests.support.program import Running
from voicegame.dialogue.effects import StoreProgress, StoreSave, StoreSettings
from voicegame.dialogue.scene import Place
from voicegame.web.visiting.folders import VisitorStore, folder_name
from voicegame_engine.game import arrange, new_game
from voicegame_models.cards import parse_cards
from voicegame_models.game import GameRecord, Player, Rules
from voicegame_models.stored import SavedGame

BOTS = ("Robin", "Sam", "Alex", "Kim", "Jo")
# Every visitor of a test comes from one address.
_ROOMY = ("--max-connections-per-address", 5000, "--bot-pause", 0)


class WebServer(Running):
    def __init__(self, home, *options, port=0, browser=False, **extra):
        self.home = home
        options += () if browser else ("--no-browser",)
        super().__init__(home, "web", "--port", port, *_ROOMY, *options, **extra)
        started = self.expect(r"The page is at (\S+:(\d+)/)|Traceback")
        assert started[1], self.output
        self.url, port = started.groups()
        self.port = int(port)

    def folder(self, secret):
        return self.home / "visitors" / folder_name(secret)

    def regular(self, output="screen-reader", **settings):
        """The secret of a visitor who is past the first run."""
        secret = secrets.token_hex(32)
        store = VisitorStore(self.folder(secret), 10**6)
        store.apply(StoreSettings({"output": output, "bot_pace": "fast", **settings}))
        store.apply(StoreProgress({"introduced": True, "brief_offered": True}))
        store.mark_place(Place.MENU)
        return secret

    def in_game(self, hand="5H AS KC", total=22, rules=None, bots=1, level="medium", **settings):
        """The secret of a visitor who is to move."""
        secret = self.regular(**settings)
        deal = new_game(1 + bots, rules or Rules(), seed=1, leader=0)
        record = GameRecord(
            players=(Player(name="You"), *(Player(name=name, bot=level) for name in BOTS[:bots])),
            start=arrange(
                deal,
                total,
                {0: parse_cards(hand), 1: parse_cards("3C 7C 8C 6C 6H")[: len(deal.hands[1])]},
                parse_cards("7D 8D 6D 3D"),
            ),
        )
        store = VisitorStore(self.folder(secret), 10**6)
        store.apply(StoreSave(SavedGame(id="1" * 16, record=record)))
        store.mark_place(Place.GAME)
        return secret

    def stored_moves(self, secret):
        (save,) = (self.folder(secret) / "saves").glob("*.json")
        return [card for card, _ in json.loads(save.read_bytes())["record"]["moves"]]


class Relay:
    """A network between a browser and the server, which can fail as a phone's does."""

    def __init__(self, port):
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets, self._dead = [], set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self.refusing = False
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._sockets.append(self._listener)
        self.cut()

    def cut(self):
        while self._sockets:
            with self._sockets.pop() as end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def go_dead(self):
        """The open connections carry nothing more, and neither end is told."""
        self._dead.update(self._sockets)

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                if self.refusing:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [near, far]
                for ends in (near, far), (far, near):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(data)
            if source not in self._dead:
                sink.shutdown(socket.SHUT_WR)
