"""What each network address may do. One that oversteps is refused, and nobody else notices."""

import re
from collections import Counter
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address

from voicegame.online import refusals
from voicegame.online.limits import Allowance, Limits
from voicegame_models.messages import Refused

BURST_SECONDS = 2
SECONDS_TO_REGAIN_CONNECTIONS = 10

Network = IPv4Network | IPv6Network

# Some proxies add the client's port: 192.0.2.1:4711, or [2001:db8::1]:4711.
_PORT = re.compile(r"^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$")


def message_allowance(limits: Limits, now: float) -> Allowance:
    rate = limits.messages_per_second
    return Allowance(BURST_SECONDS * rate, rate, now)


def is_within(address: str, networks: Sequence[Network]) -> bool:
    try:
        return any(ip_address(address) in network for network in networks)
    except ValueError:
        return False


def client_address(peer: str, forwarded_for: Sequence[str], proxies: Sequence[Network]) -> str:
    """The nearest hop that is not a trusted proxy. A client can forge all that come before it."""
    hops = [
        _PORT.sub(r"\1\2", hop.strip()) for header in forwarded_for for hop in header.split(",")
    ]
    nearest = peer
    while hops and is_within(nearest, proxies):
        nearest = hops.pop()
    try:
        address = ip_address(nearest)
    except ValueError:
        return peer
    if isinstance(address, IPv6Address) and not address.is_loopback:
        # One household has a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


class Tally:
    """How many of something each address holds."""

    def __init__(self) -> None:
        self.total = 0
        self._held: Counter[str] = Counter()

    def held_by(self, address: str) -> int:
        return self._held[address]

    def add(self, address: str) -> None:
        self.total += 1
        self._held[address] += 1

    def remove(self, address: str) -> None:
        self.total -= 1
        self._held[address] -= 1
        if not self._held[address]:
            del self._held[address]


class Allowances:
    """An allowance for each address. Full ones are forgotten, so memory stays bounded."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._by_address: dict[str, Allowance] = {}
        self._sweep_at = 0.0

    def of(self, address: str, now: float) -> Allowance:
        if now >= self._sweep_at:
            self._sweep_at = now + self._burst / self._per_second
            self._by_address = {
                known: each for known, each in self._by_address.items() if not each.is_full(now)
            }
        return self._by_address.setdefault(address, Allowance(self._burst, self._per_second, now))


class ConnectionLimits:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.connections = Tally()
        burst = 2 * limits.connections_per_address
        self._arrivals = Allowances(burst, burst / SECONDS_TO_REGAIN_CONNECTIONS)

    def refuse_connection(self, address: str, now: float) -> Refused | None:
        admitted = (
            self.connections.total < self._limits.connections
            and self.connections.held_by(address) < self._limits.connections_per_address
            and self._arrivals.of(address, now).spend(now)
        )
        return None if admitted else refusals.BUSY
