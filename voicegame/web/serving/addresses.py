"""The names by which the page may be reached, and the one to pass on to friends."""

import re
import socket
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address

from voicegame.online.addresses import url_of
from voicegame.online.discovery import own_addresses

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")


class PageAddresses:
    def __init__(self, allowed_origins: Sequence[str], secure: bool) -> None:
        self.here = ""
        self._origins = [origin.lower().rstrip("/") for origin in allowed_origins]
        self._scheme = "https" if secure else "http"
        self._for_phones: list[str] = []
        computer = socket.gethostname().lower()
        self._names = {"localhost", computer, f"{computer.partition('.')[0]}.local"}
        self._names |= {_name_in(origin.partition("://")[2]) for origin in self._origins} - {""}

    def listening(self, host: str, port: int) -> None:
        bound = ip_address(host)
        loopback = "127.0.0.1" if bound.version == 4 else "::1"
        self.here = self._url(loopback if bound.is_unspecified else host, port)
        if bound.is_unspecified and bound.version == 4:
            self._for_phones = [self._url(address, port) for address in own_addresses()]

    def announcement(self) -> list[str]:
        lines = [f"The page is at {self.here}"]
        lines += [f"On a phone on the same network, open {url}" for url in self._for_phones]
        if self._for_phones and self._scheme == "http":
            lines.append("A phone's microphone needs https. Everything else works without it.")
        return lines

    def knows_host(self, host: str) -> bool:
        """A stranger's site can point a name of its own at this computer, but not a number."""
        name = _name_in(host)
        return name in self._names or _as_number(name) is not None

    def allows_origin(self, origin: str, host: str) -> bool:
        origin, host = origin.lower(), host.lower()
        return origin in self._origins or origin in (f"http://{host}", f"https://{host}")

    def for_friends(self, origin: str) -> str:
        """The visitor's own address for the page, unless that works only on their computer."""
        name = _name_in(origin.partition("://")[2])
        number = _as_number(name)
        own = [f"{origin}/"]
        if name == "localhost" or (number and number.is_loopback):
            return [*(f"{public}/" for public in self._origins), *self._for_phones, *own][0]
        return own[0]

    def _url(self, host: str, port: int) -> str:
        return f"{url_of(host, port, self._scheme)}/"


def _name_in(host: str) -> str:
    found = _HOST.fullmatch(host.lower())
    return (found[1] or found[2]) if found else ""


def _as_number(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
