"""Turns a `Situation` into what the page draws, worded and ready: see page/scripts/protocol.d.ts."""
