"""The command line: its arguments, and one file for each tool."""

from voicegame.cli.entry import main

__all__ = ["main"]
