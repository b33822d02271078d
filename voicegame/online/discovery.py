"""Finds a table on the local network by its code, without the code crossing the network.

An advertisement holds a random salt and a tag for each of the host's addresses, made with a key
that is slow to derive from the code. Guessing the code from it is costly. An impostor who copies
it gains nothing, since the tag is wrong for any other address or port.
"""

import asyncio
import hashlib
import hmac
import os
import secrets
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address

import ifaddr
from zeroconf import (
    DNSQuestionType,
    InterfaceChoice,
    IPVersion,
    ServiceStateChange,
    Zeroconf,
)
from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from voicegame.online.addresses import url_of
from voicegame_models.codes import normalize_code

SERVICE = "_ninety-nine._tcp.local."
INTERFACE_VARIABLE = "NINETY_NINE_INTERFACE"
MOST_ADDRESSES = 8
MOST_CANDIDATES = 32  # Each costs a key derivation.
_RANKS = {192: 0, 10: 1}  # By first byte. Containers and virtual machines tend to take 172.

# What zeroconf raises when there is no usable network.
NETWORK_ERRORS = (OSError, RuntimeError, ValueError, ZeroconfError)


def chosen_interface() -> str | None:
    return os.environ.get(INTERFACE_VARIABLE, "").strip() or None


def own_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest for a home network first."""
    if interface := chosen_interface():
        return [interface]
    found = {
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    ranked = sorted(
        (address for address in found if not address.is_loopback),
        key=lambda address: (address.is_link_local, _RANKS.get(address.packed[0], 2), address),
    )
    return [str(address) for address in ranked[:MOST_ADDRESSES]]


class Advertiser:
    def __init__(self) -> None:
        self._zeroconf = _open_zeroconf()
        self._codes: set[str] = set()

    async def advertise(self, code: str, port: int) -> None:
        if code in self._codes:
            return
        info = await advertisement(code, own_addresses(), port)
        # The name is random, so there is no need to spend seconds probing for a clash.
        await self._zeroconf.async_register_service(info, cooperating_responders=True)
        self._codes.add(code)

    async def close(self) -> None:
        await self._zeroconf.async_close()


async def advertisement(code: str, addresses: list[str], port: int) -> AsyncServiceInfo:
    salt = secrets.token_hex(12)
    key = await asyncio.to_thread(_derive_key, normalize_code(code), salt)
    tags = ",".join(_tag(key, address, port) for address in addresses)
    return AsyncServiceInfo(
        SERVICE,
        f"{salt}.{SERVICE}",
        port=port,
        properties={"version": "1", "salt": salt, "tags": tags},
        server=f"{salt}.local.",
        parsed_addresses=addresses,
    )


async def find_table(code: str, seconds: float) -> str | None:
    """The URL of the server that proves it knows the code."""
    with suppress(*NETWORK_ERRORS):  # A timeout is one of them.
        async with _open_zeroconf() as zeroconf:
            return await _search(zeroconf.zeroconf, normalize_code(code), seconds)
    return None


async def _search(zeroconf: Zeroconf, code: str, seconds: float) -> str:
    found: asyncio.Queue[str] = asyncio.Queue()
    checks: dict[str, asyncio.Task[None]] = {}

    async def check(name: str) -> None:
        with suppress(*NETWORK_ERRORS):
            info = AsyncServiceInfo(SERVICE, name)
            if await info.async_request(zeroconf, 1000 * seconds, DNSQuestionType.QM):
                proven = await _proven_addresses(info, code)
                await asyncio.gather(*(probe(address, info.port) for address in proven))

    async def probe(address: str, port: int | None) -> None:
        """A host may have several addresses, of which only one can be reached from here."""
        with suppress(OSError):
            _, writer = await asyncio.open_connection(address, port)
            writer.close()
            found.put_nowait(url_of(address, port))

    def on_change(name: str, state_change: ServiceStateChange, **_: object) -> None:
        is_new = state_change is not ServiceStateChange.Removed and name not in checks
        if is_new and len(checks) < MOST_CANDIDATES:
            checks[name] = asyncio.create_task(check(name))

    # Answers by multicast, since several programs on one machine share the port.
    browser = AsyncServiceBrowser(zeroconf, SERVICE, [on_change], question_type=DNSQuestionType.QM)
    try:
        return await asyncio.wait_for(found.get(), seconds)
    finally:
        await browser.async_cancel()
        for task in checks.values():
            task.cancel()


async def _proven_addresses(info: AsyncServiceInfo, code: str) -> list[str]:
    salt, tags = (info.decoded_properties.get(name) for name in ("salt", "tags"))
    if not (salt and tags and info.port):
        return []
    key = await asyncio.to_thread(_derive_key, code, salt)
    return [
        address
        for address in info.parsed_addresses(IPVersion.V4Only)
        if _tag(key, address, info.port) in tags.split(",")
    ]


def _open_zeroconf() -> AsyncZeroconf:
    interface = chosen_interface()
    return AsyncZeroconf(
        [interface] if interface else InterfaceChoice.All, ip_version=IPVersion.V4Only
    )


@lru_cache(maxsize=MOST_CANDIDATES)
def _derive_key(code: str, salt: str) -> bytes:
    return hashlib.scrypt(code.encode(), salt=salt.encode(), n=2**15, r=8, p=1, maxmem=2**26)


def _tag(key: bytes, address: str, port: int) -> str:
    return hmac.digest(key, f"{address}:{port}".encode(), "sha256")[:10].hex()
