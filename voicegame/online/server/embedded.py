"""A server inside the host's own game, for friends on the same network."""

import asyncio
import socket
from contextlib import suppress
from pathlib import Path

from voicegame.online.addresses import url_of
from voicegame.online.discovery import (
    NETWORK_ERRORS,
    Advertiser,
    chosen_interface,
    own_addresses,
)
from voicegame.online.limits import DEFAULT_PORT, LOOPBACK, Limits
from voicegame.online.server.storing.database import DamagedStore, SqliteStore, StoreError
from voicegame.online.server.table_server import ServerSettings, TableServer
from voicegame.online.tables.roster import Person
from voicegame_models.phrase import Phrase, PhrasedError

POLL_SECONDS = 0.2

# Few enough sockets for any desktop's default limit, and room for a day of unfinished games.
_SETTINGS = ServerSettings(Limits(connections=100, tables=200, tables_per_address=100))


class EmbeddedServer:
    def __init__(self, home: Path) -> None:
        self._database = home / "hosted.sqlite3"
        self._port_file = home / "hosted-port"
        self._server: TableServer | None = None
        self._advertiser: Advertiser | None = None
        self._is_open = False
        self._port = DEFAULT_PORT

    @property
    def address(self) -> tuple[str, int]:
        """For a friend to give as the server."""
        addresses = own_addresses() if self._is_open else []
        return addresses[0] if addresses else LOOPBACK, self._port

    @property
    def has_guests(self) -> bool:
        return any(guest.connected for guest in self._guests())

    async def start(self, open_to_network: bool) -> str:
        hosts = [LOOPBACK]
        if open_to_network:
            interface = chosen_interface()
            hosts = sorted({LOOPBACK, interface}) if interface else ["0.0.0.0"]
        try:
            server, tables = await self._resume()
            await self._listen(server, hosts, self._last_port() if tables else DEFAULT_PORT)
        except StoreError as error:
            await self.close()
            phrase = Phrase("network-cannot-store", cause=error.cause, path=str(self._database))
            raise PhrasedError(phrase) from error
        except OSError as error:
            await self.close()
            raise PhrasedError(Phrase("network-cannot-listen")) from error
        self._is_open = open_to_network
        return url_of(LOOPBACK, self._port)

    async def advertise(self, code: str) -> None:
        """Does nothing for a server that is closed to the network."""
        if not self._is_open:
            return
        if not own_addresses():
            raise PhrasedError(Phrase("network-offline"))
        try:
            self._advertiser = self._advertiser or Advertiser()
            await self._advertiser.advertise(code, self._port)
        except NETWORK_ERRORS as error:
            raise PhrasedError(Phrase("network-cannot-advertise")) from error

    async def wait_until_empty(self) -> None:
        """Until every guest has left, or has been cut off for longer than the grace period."""
        while server := self._server:
            now = server.hub.now()
            if not any(
                guest.connected or (guest.grace_ends or 0) > now for guest in self._guests()
            ):
                return
            await asyncio.sleep(POLL_SECONDS)

    async def close(self) -> None:
        advertiser, server = self._advertiser, self._server
        self._advertiser, self._server, self._is_open = None, None, False
        if server:
            await server.close()
        if advertiser:
            with suppress(*NETWORK_ERRORS):
                await advertiser.close()

    def _guests(self) -> list[Person]:
        rooms = self._server.hub.directory if self._server else ()
        return [person for room in rooms for person in room.roster.people if not person.founder]

    async def _resume(self) -> tuple[TableServer, int]:
        try:
            self._server = TableServer(SqliteStore(self._database), _SETTINGS)
            return self._server, self._server.resume()
        except DamagedStore:
            # A player should not have to find and move a file before they can host again.
            await self.close()
            self._database.replace(self._database.with_suffix(".damaged"))
            self._server = TableServer(SqliteStore(self._database), _SETTINGS)
            return self._server, 0

    async def _listen(self, server: TableServer, hosts: list[str], port: int) -> None:
        try:
            await server.listen(hosts, port)
        except OSError:
            with socket.create_server((hosts[0], 0)) as probe:
                port = probe.getsockname()[1]
            await server.listen(hosts, port)
        self._port = port
        with suppress(OSError):  # A full disk, of which the table's players are told.
            self._port_file.write_text(str(port))

    def _last_port(self) -> int:
        """Where friends who were given the address will look for their table."""
        with suppress(OSError, ValueError):
            if 0 < (port := int(self._port_file.read_text())) < 2**16:
                return port
        return DEFAULT_PORT
