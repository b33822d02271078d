"""A page with no browser: just its side of the conversation with the server."""

import json
import re
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.support.program import PATIENCE


class BarePage:
    def __init__(self, server, secret, languages=(), table="", lasting=True, east=0, **options):
        address = server.url.replace("http", "ws") + "visit"
        self._closing = ExitStack()
        opening = connect(address, origin=server.url.rstrip("/"), proxy=None, **options)
        self.socket = self._closing.enter_context(opening)
        self.screen, self.received, self.said, self._read_to = {}, [], "", 0
        arrival = {"languages": languages, "table": table, "minutes_east": east}
        self.send(type="hello", secret=secret, lasting=lasting, **arrival)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.close()

    def send(self, **request):
        self.socket.send(json.dumps(request))

    def type(self, text):
        self.send(type="line", text=text)

    def receive(self):
        data = self.socket.recv(PATIENCE)
        self.received.append(data)
        if isinstance(data, bytes):
            return
        reply = json.loads(data)
        self.screen |= reply.get("screen", {})
        for told in reply.get("told", [reply]):
            self.said += f"{told['text']}\n" if "text" in told else ""
            if told["type"] == "say" and self.screen["voice"]["speaker"] == "device":
                self.send(type="finished", number=told["number"])

    def expect(self, pattern):
        """Reads on from the end of the last match."""
        while not (match := re.compile(pattern).search(self.said, self._read_to)):
            try:
                self.receive()
            except TimeoutError:
                raise AssertionError(f"{pattern} is not in:\n{self.said}") from None
        self._read_to = match.end()
        return match

    def until(self, condition):
        while not (result := self.screen and condition(self.screen)):
            self.receive()
        return result
