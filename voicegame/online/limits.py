"""What a server allows, and how long it waits."""

from dataclasses import dataclass

DEFAULT_PORT = 9999
LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 8192  # Holds the longest rules.
    messages_per_second: int = 20
    outbox_bytes: int = 256 * 1024
    connections: int = 5000
    connections_per_address: int = 60
    tables: int = 2000
    tables_per_address: int = 20
    wrong_codes: int = 10


@dataclass(frozen=True)
class Pace:
    """All in seconds."""

    bot_pause: float = 1.0
    grace: float = 30.0  # Before a bot holds the seat of a player who was cut off.
    inviting: float = 300.0  # The grace of a host who may be sending out the code.
    narration: float = 90.0  # The longest that a turn timer waits for the mover to catch up.
    opening: float = 10.0  # For a new connection to say which table it wants.
    keep_game: float = 24 * 3600.0  # An abandoned table where a game has been dealt.
    keep_lobby: float = 3600.0  # Any other abandoned table.
    bar: float = 600.0  # Before a removed player may come back.


class Allowance:
    """A token bucket: `burst` at once, then `per_second`."""

    def __init__(self, burst: float, per_second: float, now: float) -> None:
        self._burst = self._left = burst
        self._per_second = per_second
        self._counted_at = now

    def left(self, now: float) -> float:
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left

    def spend(self, now: float, amount: float = 1) -> bool:
        if self.left(now) < amount:
            return False
        self._left -= amount
        return True

    def is_full(self, now: float) -> bool:
        return self.left(now) >= self._burst
