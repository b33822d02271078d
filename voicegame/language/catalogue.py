"""Puts a phrase into one language's words, from that language's Fluent files.

The first word of an id names its file: `menu-main` is in `menu.ftl`.
"""

import logging
import re
import threading
import unicodedata
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from voicegame_models.phrase import Argument, Phrase

_log = logging.getLogger(__name__)
_LARGEST_FORMATTED = 10**15  # A player can type more digits than Fluent can format.
_FORMATTED_KEPT = 8192
_ID = re.compile(r"-?[a-z][\w-]*")
_ENTRY = re.compile(rf"^({_ID.pattern}) *=.*(?:\n(?:[ }}].*)?$)*", re.MULTILINE)


class _Nested(FluentType):
    """A phrase or a list inside another phrase. Its functions need it as it was given."""

    def __init__(self, value: Argument, render: Callable[[Argument], str]) -> None:
        self.value = value
        self._render = render

    def format(self, locale: Any = None) -> str:
        return self._render(self.value)


class Catalogue:
    def __init__(self, code: str, folder: Path, fallback: "Catalogue | None" = None) -> None:
        self._code = code
        self._folder = folder
        self._fallback = fallback  # For a translation that is not yet whole.
        self._unparsed: dict[str, dict[str, str]] = {}
        self._loading = threading.Lock()  # The dialogues of a web server share a catalogue.
        # Every turn has the same few cards and sentences, and Fluent is slow to format them.
        self._format = lru_cache(_FORMATTED_KEPT)(self._format_anew)

    def render(self, value: Argument) -> str:
        """The items of a tuple are sentences, and are joined by spaces."""
        if isinstance(value, tuple):
            return " ".join(filter(None, map(self.render, value)))
        if not isinstance(value, Phrase):
            return str(value)
        name, _, attribute = value.id.partition(".")
        text = self._format(name, attribute, value)
        if text is not None:
            return text
        if self._fallback is None:
            raise KeyError(value.id)
        return self._fallback.render(value)

    def form(self, phrase: Phrase, attribute: str) -> str | None:
        """Another form of a message, such as its name with an article, if it has that form."""
        return self._format(phrase.id, attribute, phrase)

    def _format_anew(self, name: str, attribute: str, phrase: Phrase) -> str | None:
        with self._loading:
            self._load(name)
            bundle = self._bundle
            if not bundle.has_message(name):
                return None
            message = bundle.get_message(name)
        pattern = message.attributes.get(attribute) if attribute else message.value
        if pattern is None:
            return None
        arguments = {key: self._argument(value) for key, value in phrase.arguments}
        text, errors = bundle.format_pattern(pattern, arguments)
        if errors:
            _log.error("The message %s in %s is faulty: %s", phrase.id, self._code, errors)
        return " ".join(str(text).split())

    def _argument(self, value: Argument) -> Any:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int) and abs(value) > _LARGEST_FORMATTED:
            return str(value)
        return _Nested(value, self.render) if isinstance(value, Phrase | tuple) else value

    def _load(self, name: str) -> None:
        """Fluent's parser is slow, so it is given each message only when that is first said."""
        area = name.partition("-")[0]
        if area not in self._unparsed:
            path = self._folder / f"{area}.ftl"
            text = path.read_text("utf-8-sig") if path.is_file() else ""
            self._unparsed[area] = {found[1]: found[0] for found in _ENTRY.finditer(text)}
        unparsed, waiting = self._unparsed[area], [name]
        while waiting:
            if source := unparsed.pop(waiting.pop(), None):
                self._bundle.add_resource(FluentResource(source))
                waiting += _ID.findall(source)  # Among them are the messages that it refers to.

    @cached_property
    def _bundle(self) -> FluentBundle:
        functions: dict[str, Callable[..., Any]] = {
            "CAP": self._capital,
            "FORM": self._form,
            "SENTENCE": self._sentence,
            "AND": partial(self._list, "and"),
            "OR": partial(self._list, "or"),
            "LIST": partial(self._list, "plain"),
        }
        return FluentBundle([self._code], functions, use_isolating=False)

    def _capital(self, given: Any) -> str:
        text = self.render(_given(given))
        return text[:1].upper() + text[1:]

    def _sentence(self, given: Any) -> str:
        """With a full stop, unless it ends in punctuation already."""
        text = self._capital(given)
        ended = not text or unicodedata.category(text[-1]) == "Po"
        return text if ended else self.render(Phrase("common-sentence", words=text))

    def _form(self, given: Any, attribute: str) -> str | _Nested:
        value = _given(given)
        if isinstance(value, tuple):
            return _Nested(tuple(str(self._form(item, attribute)) for item in value), self.render)
        found = self.form(value, attribute) if isinstance(value, Phrase) else None
        return self.render(value) if found is None else found

    def _list(self, joint: str, given: Any) -> str:
        value = _given(given)
        items = value if isinstance(value, tuple) else (value,)
        texts = [text for text in map(self.render, items) if text]
        if len(texts) < 2:
            return "".join(texts)
        head, last = ", ".join(texts[:-1]), texts[-1]
        initial = last[0].casefold()
        return self.render(Phrase("common-list", joint=joint, head=head, last=last, first=initial))


def _given(value: Any) -> Any:
    return value.value if isinstance(value, _Nested) else value
