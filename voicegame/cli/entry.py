"""The `ninety-nine` command. It loads the rest inside `main`, where Ctrl+C is caught."""

import sys
from collections.abc import Sequence

_INTERRUPTED = 130
_SERVERS = ("serve", "web")  # These log to the terminal.


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _run(argv: Sequence[str] | None) -> int:
    from voicegame.terminal.loading import loading

    with loading():
        import logging

        from voicegame.cli.tools import build_parser, run_tool
        from voicegame.storage import LOG_NAME, home_folder, log_to_file
        from voicegame.terminal.transcript import discard_output, prepare_streams

        prepare_streams()
        parser = build_parser()
        arguments = parser.parse_args(argv)
    home = home_folder()
    if arguments.command not in _SERVERS:
        log_to_file(home)
    try:
        return run_tool(parser, arguments, home)
    except BrokenPipeError:
        discard_output()
        return 0
    except Exception:
        logging.getLogger(__name__).exception("Failed")
        print(f"Something went wrong. The details are in {home / LOG_NAME}", file=sys.stderr)
        return 1
