"""Compares the phrases in the source with a language's Fluent files."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from voicegame.dialogue.scenes.lessons import lessons

ROOT = Path(__file__).parents[2]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
TOUCH_FORMS = ("tap", "swipe", "touch")
FUNCTIONS = {"CAP", "FORM", "SENTENCE", "AND", "OR", "LIST", "NUMBER"}
# Outside English these two trade the words and the digits, so one's arguments are the other's.
TRADED = {"online-code": "online-code-other", "online-code-other": "online-code"}


@dataclass
class Contents(Visitor):
    """What one pattern has in it."""

    variables: set = field(default_factory=set)
    printed: set = field(default_factory=set)
    references: set = field(default_factory=set)
    forms: set = field(default_factory=set)
    functions: set = field(default_factory=set)
    cases: set = field(default_factory=set)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)
        self.printed.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        if node.id.name == "FORM":
            self.forms.add(node.arguments.positional[1].value)
        self.generic_visit(node)

    def visit_SelectExpression(self, node):
        if isinstance(node.selector, ftl.VariableReference):
            name = node.selector.id.name
            self.variables.add(name)
            keys = {getattr(v.key, "name", None) or v.key.value for v in node.variants}
            is_count = all(key in PLURALS or key.isdecimal() for key in keys)
            if not is_count or not keys & PLURALS:
                self.cases |= {(name, key) for key in keys - {"other"}}
        else:
            self.visit(node.selector)
        self.visit(node.variants)


def phrases_in(source):
    """Each literal id, with the names of the arguments at each place where it is used."""
    found = defaultdict(list)
    for node in ast.walk(ast.parse(source)):
        is_phrase = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Phrase"
        if is_phrase and isinstance(node.args[0], ast.Constant):
            names = {keyword.arg for keyword in node.keywords}
            # The only arguments that are spread are those of `Commentary.who`.
            found[node.args[0].value].append(names | ({"name", "own"} if None in names else set()))
    return found


@cache
def phrases_used():
    used = defaultdict(list)
    for folder in ("voicegame", "audio", "engine", "models"):
        for path in (ROOT / folder).rglob("*.py"):
            for name, uses in phrases_in(path.read_text("utf-8")).items():
                used[name] += uses
    for lesson in lessons():
        steps = [p for step in lesson.steps for p in (step.say, step.again, step.hint, step.done)]
        for phrase in filter(None, (lesson.title, *steps)):
            used[phrase.id].append(set())
    return dict(used)


def read_messages(folder):
    """Each message and attribute by its id, and the faults in how the files are written."""
    messages, faults = {}, []
    for path in sorted(folder.glob("*.ftl")):
        for entry in parse(path.read_text("utf-8-sig")).body:
            if isinstance(entry, ftl.Junk):
                faults.append(f"{path.name} cannot be read at: {entry.content[:60]!r}")
            elif isinstance(entry, ftl.Message):
                name = entry.id.name
                if name in messages or name.partition("-")[0] != path.stem:
                    faults.append(f"{name} is given twice, or is in the wrong file")
                patterns = {f"{name}.{each.id.name}": each.value for each in entry.attributes}
                for key, pattern in (patterns | {name: entry.value}).items():
                    messages[key] = Contents()
                    messages[key].visit(pattern)
    return messages, faults


def faults_in(folder, used, english=None):
    messages, faults = read_messages(folder)
    model = read_messages(english)[0] if english else messages
    forms = {form for contents in messages.values() for form in contents.forms}
    reached = set()
    for name, uses in used.items():
        if name not in messages:
            faults.append(f"{name} is missing")
            continue
        by_touch = [f"{name}{'-' if '.' in name else '.'}{way}" for way in TOUCH_FORMS]
        faults += [f"{each} is missing" for each in by_touch if each in model.keys() - messages]
        possible = (*by_touch, *(f"{name}.{form}" for form in forms))
        own_forms = [each for each in possible if each in messages]
        parts = _with_references([name, *own_forms], messages)
        reached |= parts
        faults += [f"{name} refers to {part}, which is missing" for part in parts - set(messages)]
        needed = _all("variables", parts, messages)
        for given in uses:
            faults += [f"{name} needs ${each}, which is not given" for each in needed - given]
        for kind, fault in (("printed", "leaves out"), ("cases", "lacks the case")):
            like = name if english in (None, folder) else TRADED.get(name, name)
            wanted = _all(kind, _with_references([like], model), model)
            has = _all(kind, _with_references([name], messages), messages)
            has |= needed if kind == "printed" else set()
            faults += [f"{name} {fault} {each}" for each in wanted - has]
    faults += [f"{name} is unused" for name in messages.keys() - reached]
    for name, contents in messages.items():
        faults += [f"{name} calls {each}" for each in contents.functions - FUNCTIONS]
        elsewhere = {r for r in contents.references if r.split("-")[0] != name.split("-")[0]}
        faults += [f"{name} refers to {each}, in another file" for each in elsewhere]
    return sorted(set(faults))


def _with_references(names, messages):
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += messages[name].references if name in messages else ()
    return found


def _all(kind, names, messages):
    return {each for name in names if name in messages for each in getattr(messages[name], kind)}
