"""Finds a rule set by its name or its file, and keeps the rules that a family makes."""

import os
import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from voicegame.dialogue.effects import (
    DropRules,
    KeepRules,
    ReadRules,
    RulesRequest,
    TakeRules,
    WriteRules,
)
from voicegame.dialogue.inputs import RulesRead, RulesText, Tell
from voicegame.language.language import Language
from voicegame.language.normalizer import fold, split_words
from voicegame.storage.edited_file import ENDING
from voicegame.storage.files import write_atomically
from voicegame.storage.rules_file import MAX_BYTES, name_in, open_rules, read_rules, stem_of
from voicegame.storage.rules_writing import Render, edited, in_full
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.rule_set import BUILT_IN_NAMES, RuleSet, built_in
from voicegame_models.text import plain

FOLDER = "rules"
_STEM = "family"
_EDITORS = (".txt", ".rtf")
_MOST_FILES = 50
_NOT_KEPT = Phrase("rulesfile-not-kept")


class RulesFolder:
    """Answers the dialogue's requests. A page's player is `remote`, and can name no path."""

    def __init__(self, home: Path, remote: bool = False) -> None:
        self._folder, self._remote = home / FOLDER, remote

    def answer(self, request: RulesRequest, language: Language) -> RulesRead | RulesText | Tell:
        folder = "" if self._remote else plain(str(self._folder))
        try:
            match request:
                case ReadRules(source):
                    found = self.load(source) if source else None
                    return RulesRead(() if found else tuple(self._families()), found)
                case KeepRules():
                    return RulesRead(rule_set=self._keep(request, language.render))
                case DropRules(source):
                    if not (file := self._in_folder(source)):
                        raise PhrasedError(Phrase("rulesfile-elsewhere"))
                    file.unlink()
                    return RulesRead()
                case TakeRules(name, content):
                    return RulesRead(rule_set=self._take(name, content))
                case WriteRules(rule_set) if self._remote:
                    name = _STEM if rule_set.is_built_in else rule_set.name
                    text = in_full(rule_set.changed(name=name), language.render)
                    return RulesText(f"{_letters(name) or _STEM}.toml", text)
                case WriteRules(rule_set):
                    path = self._new_path()
                    text = in_full(rule_set.changed(name=path.stem), language.render)
                    write_atomically(path, text.encode())
                    return Tell(Phrase("rulesfile-written", file=path.name, folder=folder))
        except PhrasedError as error:
            fault = error.phrase
        except OSError:
            fault = Phrase("rulesfile-unwritten", folder=folder) if folder else _NOT_KEPT
        if isinstance(request, WriteRules):
            return Tell(fault)
        return RulesRead(tuple(self._families()), fault=fault)

    def load(self, source: str) -> RuleSet:
        """`source` is a built-in set, a set or a file in the folder, or a path.

        Raises `PhrasedError`.
        """
        if source.casefold() in BUILT_IN_NAMES:
            return built_in(source.casefold())
        path = Path(source)
        is_there = self._is_there(path)
        found = path if path.suffix and is_there else self._in_folder(source)
        alike = [name for name in BUILT_IN_NAMES if _letters(name) in map(_letters, _forms(source))]
        if alike and not found:
            return built_in(alike[0])
        if not (found or is_there or (path.suffix and not self._remote)):
            raise PhrasedError(Phrase("rulesfile-no-such-rules", name=plain(source)[:40]))
        return _read(found or path)

    def _is_there(self, path: Path) -> bool:
        return not self._remote and os.path.exists(path)  # noqa: PTH110 - a long name raises.

    def _in_folder(self, source: str) -> Path | None:
        """With one file, "family rules" are the only ones that the family has."""
        files, path = self._files(), Path(source)
        if path.suffix and self._is_there(path):
            return next((file for file in files if file.resolve() == path.resolve()), None)
        files = [file for file in files if ENDING.search(file.name)] or files
        found = next(filter(None, map(self._find, _forms(source))), None)
        return found or (files[0] if source == _STEM and len(files) == 1 else None)

    def _find(self, source: str) -> Path | None:
        families = self._families()
        by_file = ((name, f) for f in families.values() for name in (stem_of(f.name), f.name))
        named = (*families.items(), *by_file)
        return next((file for name, file in named if _letters(name) == _letters(source)), None)

    def _files(self) -> list[Path]:
        """An editor's own ending counts too, but after the others, so that it takes no name."""
        files = sorted(self._folder.glob("*"))
        usual = [file for file in files if ENDING.search(file.name)]
        return usual + [f for f in files if f.suffix.lower() in _EDITORS and f not in usual]

    def _families(self) -> dict[str, Path]:
        """A file with no name, or with one that is taken, goes by the name of the file."""
        found: dict[str, Path] = {}
        for file in self._files()[:_MOST_FILES]:
            name = ""
            with suppress(PhrasedError):
                name = name_in(_bytes_of(file), file.name)
            name = name if name and name not in found else stem_of(file.name)
            if name not in found or ENDING.search(file.name):
                found[name] = file
        return found

    def _new_path(self) -> Path:
        if len(self._files()) >= _MOST_FILES:
            raise PhrasedError(Phrase("rulesfile-too-many", most=_MOST_FILES))
        taken = {*map(_letters, (*self._families(), *(stem_of(f.name) for f in self._files())))}
        stems = (f"{_STEM}{f' {number}' if number > 1 else ''}" for number in count(1))
        return self._folder / f"{next(s for s in stems if _letters(s) not in taken)}.toml"

    def _keep(self, request: KeepRules, render: Render) -> RuleSet:
        """In the file that they came from, if that is in the folder."""
        rule_set, path = request.rule_set, request.source and self._in_folder(request.source)
        if request.name:
            taken = self._find(request.name) not in (None, path)
            if taken or _letters(request.name) in ("", *map(_letters, BUILT_IN_NAMES)):
                raise PhrasedError(Phrase("rulesfile-name-taken", name=request.name))
        if path:
            before = _read(path, timed=False)
            rule_set = rule_set.changed(name=request.name or before.name)
            write_atomically(path, edited(path.read_bytes(), before, rule_set))
        else:
            path = self._new_path()
            rule_set = rule_set.changed(name=request.name or path.stem)
            write_atomically(path, in_full(rule_set, render).encode())
        return rule_set

    def _take(self, name: str, content: bytes) -> RuleSet:
        """Other rules of the same name stay, and these get a number."""
        given = read_rules(content, name)
        names = (f"{given.name[:36]} {number}" for number in count(2))
        for rule_set in (given.changed(name=each) for each in chain([given.name], names)):
            if not (path := self._find(rule_set.name)):
                break
            with suppress(PhrasedError):
                if _read(path, timed=False) == rule_set:
                    return rule_set
        file = open_rules(content, name)
        file.assign(("name",), rule_set.name)
        write_atomically(self._new_path(), bytes(file))
        return rule_set


def _read(path: Path, timed: bool = True) -> RuleSet:
    return read_rules(_bytes_of(path), path.name, timed)


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except (OSError, ValueError):
        raise PhrasedError(Phrase("rulesfile-missing", file=plain(path.name)[:100])) from None


def _forms(name: str) -> list[str]:
    """As it was said, and then without what "the Nana's rules" puts around it."""
    bare = re.sub("['\u2019]s$", "", name)
    return list(dict.fromkeys([name, bare, re.sub("(?i)^(the|our|my) ", "", bare)]))


def _letters(name: str) -> str:
    """Speech gives no capitals or punctuation."""
    return "".join(split_words(fold(name)))
