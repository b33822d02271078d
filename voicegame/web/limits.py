"""What the page's visitors may use, beyond the limits of the tables."""

from dataclasses import dataclass


@dataclass(frozen=True)
class VisitorLimits:
    visitors: int = 1000
    stored_visitors: int = 10_000
    visitor_kilobytes: int = 1000
    visitor_days: int = 0  # No limit.
    microphones: int = 10
    silent_seconds: int = 60
