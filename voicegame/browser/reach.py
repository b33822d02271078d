"""Which table servers a page on https may reach."""

from urllib.parse import urlsplit

_THIS_DEVICE = ("localhost", "127.0.0.1", "::1")


def is_reachable(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme == "wss" or parts.hostname in _THIS_DEVICE
