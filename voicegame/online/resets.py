"""Tells a peer's reset from a fault of our own."""

from typing import Any


def is_peer_reset(context: dict[str, Any]) -> bool:
    """For a loop's exception handler, to which Windows reports connections that broke.

    asyncio names the socket, the transport or its own closing callback in such a report.
    """
    if not isinstance(context.get("exception"), OSError):
        return False
    closing = "_call_connection_lost" in str(context.get("message"))
    return closing or "socket" in context or "transport" in context
