"""`ninety-nine web`: the server, with the page on the same port."""

import argparse
from functools import partial
from pathlib import Path

from voicegame.cli import serve
from voicegame.web.limits import VisitorLimits

LIMIT_OPTIONS = {
    "visitors": "visitors at once",
    "stored_visitors": "visitors whose data is kept",
    "visitor_kilobytes": "kilobytes kept for one visitor",
    "visitor_days": "days for which an absent visitor's data is kept, or 0 for no limit",
    "microphones": "open microphones, or 0 for none",
    "silent_seconds": "seconds for which an unused microphone keeps another visitor's out",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    serve.add_arguments(parser)
    for name, meaning in LIMIT_OPTIONS.items():
        parser.add_argument(
            f"--max-{name.replace('_', '-')}",
            dest=name,
            type=serve.number_between(
                int, int(name not in ("microphones", "visitor_days")), 1_000_000
            ),
            default=getattr(VisitorLimits, name),
            metavar="N",
            help=f"the most {meaning} (default: %(default)s)",
        )


def run(arguments: argparse.Namespace, home: Path) -> int:
    from voicegame.web.site import WebSite

    limits = VisitorLimits(**{name: getattr(arguments, name) for name in LIMIT_OPTIONS})
    site = partial(WebSite, home=home, limits=limits, open_browser=not arguments.no_browser)
    return serve.run(arguments, home, site)
