"""The options of `ninety-nine serve`. Every command imports this, so it stays light."""

import argparse
from collections.abc import Callable
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.online.limits import DEFAULT_PORT, LOOPBACK, Limits, Pace

if TYPE_CHECKING:
    from voicegame.online.server.site import Site
    from voicegame.online.server.table_server import TableServer

LIMIT_OPTIONS = {
    "connections": "open connections in all",
    "connections_per_address": "open connections from one address",
    "tables": "tables in all",
    "tables_per_address": "tables opened from one address",
    "messages_per_second": "messages a second on one connection",
    "wrong_codes": "wrong codes from one address before it must wait",
}
PACE_OPTIONS = {
    "grace": "before a bot holds the seat of a player who was cut off",
    "bot_pause": "before a bot moves",
    "keep_game": "for which an abandoned game is kept",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default=LOOPBACK, help="the address to listen on (default: this computer only)")
    add(
        "--port",
        type=number_between(int, 0, 65535),
        default=DEFAULT_PORT,
        help="the port, or 0 for any free one (default: %(default)s)",
    )
    add("--certificate", type=Path, metavar="FILE", help="a PEM certificate chain, to serve wss")
    add("--key", type=Path, metavar="FILE", help="its private key, unless that is in the same file")
    add(
        "--allow-origin",
        action="append",
        default=[],
        metavar="ORIGIN",
        help="let web pages from this origin connect; may be repeated",
    )
    add(
        "--trusted-proxy",
        action="append",
        type=_network,
        default=[],
        metavar="ADDRESS",
        help="believe X-Forwarded-For from this address or network; may be repeated",
    )
    for name, meaning in LIMIT_OPTIONS.items():
        add(
            f"--max-{name.replace('_', '-')}",
            dest=name,
            type=number_between(int, 1, 1_000_000),
            default=getattr(Limits, name),
            metavar="N",
            help=f"the most {meaning} (default: %(default)s)",
        )
    for name, meaning in PACE_OPTIONS.items():
        add(
            f"--{name.replace('_', '-')}",
            type=number_between(float, 0, 1_000_000),
            default=getattr(Pace, name),
            metavar="SECONDS",
            help=f"the time {meaning} (default: %(default)g)",
        )


def run(
    arguments: argparse.Namespace, home: Path, site: "Callable[[TableServer], Site] | None" = None
) -> int:
    from voicegame.online.server.process import run_service

    limits = Limits(**{name: getattr(arguments, name) for name in LIMIT_OPTIONS})
    pace = Pace(**{name: getattr(arguments, name) for name in PACE_OPTIONS})
    return run_service(arguments, limits, pace, home / "server.sqlite3", site)


def number_between(kind: Callable[[str], float], least: int, most: int) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if least <= (number := kind(text)) <= most:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"give a number from {least} to {most}")

    return parse


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise argparse.ArgumentTypeError("give an IP address, or one like 10.0.0.0/8") from None
