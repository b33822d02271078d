"""Names the keys that prompt_toolkit reads, and makes sense of the codes that it does not know."""

from collections import deque
from collections.abc import Iterator

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_NAMES = {"c-m": "enter", "c-j": "enter", "c-h": "backspace", "c-i": "tab"}
# In application mode, the keypad sends Escape, O and a letter.
_KEYPAD = {"M": "enter", **dict(zip("jklmnopqrstuvwxyX", "*+,-./0123456789=", strict=True))}


def key_names(presses: list[KeyPress]) -> Iterator[str]:
    """The presses are those of one read, so an Escape with more behind it may begin a code."""
    rest = deque(presses)
    while rest:
        press = rest.popleft()
        if press.key is Keys.BracketedPaste:  # Windows reports fast typing this way too.
            pasted = press.data.replace("\r\n", "\n").replace("\t", " ")
            yield from ("enter" if character in "\r\n" else character for character in pasted)
        elif press.key is Keys.Escape and len(press.data) > 1:
            continue  # Alt with an arrow, which follows, and is taken alone.
        elif press.key is Keys.Escape and rest:
            yield from _after_escape(rest)
        elif not (name := _name(press)).startswith("<") or name == "<":  # Not a terminal's report.
            yield name


def _after_escape(rest: deque[KeyPress]) -> Iterator[str]:
    following = _name(rest[0])
    if following in ("[", "O") and len(rest) > 1:
        code = rest.popleft().data
        while rest and not (len(code) > 1 and "@" <= code[-1] <= "~" and code != "[["):
            code += rest.popleft().data
        if code[0] == "O" and code[1:] in _KEYPAD:
            yield _KEYPAD[code[1:]]
    elif following in ("enter", "backspace") or (len(following) == 1 and not _begins_word(rest)):
        yield f"alt+{_name(rest.popleft())}"
    else:
        yield "escape"


def _begins_word(rest: deque[KeyPress]) -> bool:
    """On a busy computer, Escape can arrive together with what was typed after it."""
    return len(rest) > 1 and len(_name(rest[1])) == 1


def _name(press: KeyPress) -> str:
    code = press.key.value if isinstance(press.key, Keys) else press.key
    return _NAMES.get(code) or code.replace("c-", "ctrl+")
