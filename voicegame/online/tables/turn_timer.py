"""The time allowed for one turn."""

WARNING_SECONDS = 15
MOST_EXTENSIONS = 10


class TurnTimer:
    """Waits for the narration to end, runs, warns, and then expires."""

    def __init__(self, seconds: int, latest_start: float) -> None:
        self.seconds = seconds
        self.warning = min(WARNING_SECONDS, (seconds + 1) // 2)
        self.warned = False
        self._started_at = latest_start
        self._extensions = 0

    @property
    def due(self) -> float:
        """The time of the warning, or after that, of the expiry."""
        ends_at = self._started_at + self.seconds * (1 + self._extensions)
        return ends_at if self.warned else ends_at - self.warning

    def start(self, now: float) -> None:
        self._started_at = min(self._started_at, now)

    def extend(self) -> bool:
        if self._extensions == MOST_EXTENSIONS:
            return False
        self._extensions += 1
        self.warned = False
        return True
