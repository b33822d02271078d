"""Reads a language's data files, and says where one is faulty."""

from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

Shape = TypeVar("Shape")


class LanguageFileError(ValueError):
    def __init__(self, path: Path, fault: object) -> None:
        super().__init__(f"{path} is faulty: {fault}")


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeError:
        raise LanguageFileError(path, "it must be saved as UTF-8") from None
    except OSError as error:
        raise LanguageFileError(path, error.strerror) from None


def read_yaml(path: Path, shape: TypeAdapter[Shape]) -> Shape:
    import yaml  # Late, since the first announcement does not need it.

    # Every value is read as text, so that "no" and "on" stay words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        return shape.validate_python(yaml.load(read_text(path), loader))
    except yaml.YAMLError as error:
        raise LanguageFileError(path, " ".join(str(error).split())) from None
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, f['loc']))}: {f['msg']}" for f in error.errors())
        raise LanguageFileError(path, "; ".join(faults)) from None
