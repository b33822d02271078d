"""Turns a `Situation` into what the page draws: see page/scripts/protocol.d.ts."""
