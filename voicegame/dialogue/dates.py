"""Days and moments, as a person would say them."""

from datetime import date, datetime

from voicegame_models.phrase import Phrase


def day_name(day: date) -> Phrase:
    return Phrase("date-day", day=day.day, month=day.month)


def moment_name(moment: datetime, now: datetime) -> Phrase:
    local = moment.astimezone(now.tzinfo)
    return Phrase(
        "date-moment",
        ago=(now.date() - local.date()).days,
        day=day_name(local),
        hour=local.hour,
        minute=f"{local.minute:02}",
    )
