"""Keeps what an error quotes out of the logs: it may be a code, a secret, chat or a hand."""

import copy
import logging
import traceback


class DiscreetFormatter(logging.Formatter):
    """Gives an error's kind and place, whether it comes as an argument or as `exc_info`."""

    def format(self, record: logging.LogRecord) -> str:
        shown = copy.copy(record)
        shown.exc_info = shown.exc_text = None
        if isinstance(record.args, tuple):
            shown.args = tuple(
                _kind(each) if isinstance(each, BaseException) else each for each in record.args
            )
        lines, error = [super().format(shown)], record.exc_info and record.exc_info[1]
        if error:
            lines += [_kind(error), "".join(traceback.format_tb(error.__traceback__)).rstrip()]
            if cause := error.__cause__ or error.__context__:
                lines.append(f"After {_kind(cause)}")
        return "\n".join(lines)


def _kind(error: BaseException) -> str:
    from pydantic import ValidationError  # Slow to import, and the log is set up before all else.

    detail: str | None = None
    if isinstance(error, ValidationError):
        detail = ", ".join(sorted({problem["type"] for problem in error.errors()}))
    elif isinstance(error, OSError):
        detail = error.strerror
    elif isinstance(error, ImportError):
        detail = error.name
    return type(error).__name__ + (f" ({detail})" if detail else "")
