"""Prints, as JSON, each name that the engine and the models define, with its parameters."""

import ast
import importlib
import inspect
import json
import pkgutil

from pydantic import BaseModel


def parameters(thing):
    """Each name, and whether it may be left out. Empty for what is not called."""
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        return [[name, not field.is_required()] for name, field in thing.model_fields.items()]
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    return [[each.name, each.default is not each.empty] for each in found]


def imported_by(module):
    nodes = ast.walk(ast.parse(inspect.getsource(module)))
    return {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}


def public_names():
    for package in map(importlib.import_module, ("voicegame_engine", "voicegame_models")):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            module = importlib.import_module(found.name)
            imported = imported_by(module)
            for name, thing in vars(module).items():
                members = dir(thing) if inspect.isclass(thing) else []
                if not name.startswith("_"):
                    yield f"{found.name}.{name}", parameters(thing), name in imported
                    for member in (each for each in members if not each.startswith("_")):
                        yield f"{found.name}.{name}.{member}", [], name in imported


if __name__ == "__main__":
    print(json.dumps(list(public_names())))
