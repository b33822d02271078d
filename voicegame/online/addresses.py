"""Servers' addresses, as people give them."""

import re
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from voicegame.online.limits import DEFAULT_PORT

_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}
_HOST_NAME = re.compile(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?")
_PRIVATE_DOMAINS = (
    ".local",
    ".localhost",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
)


def url_of(host: str, port: int | None, scheme: str = "ws") -> str:
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"


def server_url(text: str) -> str:
    """A WebSocket URL, or `ValueError`. Without a scheme, only a nearby server is unencrypted."""
    text = re.sub(r",? +port +", ":", text.strip(), flags=re.IGNORECASE)
    if _is_ipv6(text):
        text = f"[{text}]"
    has_scheme = "://" in text
    parts = urlsplit(text if has_scheme else f"ws://{text}")
    host = parts.hostname or ""
    if (
        parts.scheme not in _SCHEMES
        or not (_is_ipv6(host) or _HOST_NAME.fullmatch(host))
        or "@" in parts.netloc
        or parts.port == 0
        or not text.isprintable()
        or " " in text
    ):
        raise ValueError("not the address of a server")
    host.encode("idna")  # Raises for a name that could not be looked up.
    scheme, port = _SCHEMES[parts.scheme], parts.port
    if not has_scheme:
        scheme, port = ("ws", port or DEFAULT_PORT) if is_nearby(parts.geturl()) else ("wss", port)
    query = f"?{parts.query}" if parts.query else ""
    return url_of(host, port, scheme) + parts.path.rstrip("/") + query


def is_nearby(url: str) -> bool:
    """On this machine or a private network, where a web proxy could not reach it."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_PRIVATE_DOMAINS)


def _is_ipv6(text: str) -> bool:
    try:
        IPv6Address(text)
    except ValueError:
        return False
    return True
