"""The `model` command: lists, fetches and installs speech models."""

import argparse
import sys
from pathlib import Path

from voicegame.language.language import Language, language_codes, load_language
from voicegame.storage.settings_file import read_settings
from voicegame_audio.catalogue.install import install, works
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.catalogue.models import MODELS, REPLACEABLE
from voicegame_models.phrase import Phrase, PhrasedError

_PROGRESS_STEP = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    actions.add_parser("list", help="name every model, and say whether it is installed")
    get = actions.add_parser("get", help="install a model from its hub, or from a folder")
    get.add_argument(
        "name",
        nargs="?",
        type=str.lower,
        choices=MODELS,
        help="default: all that hear your language",
    )
    get.add_argument("source", nargs="?", type=Path, metavar="FOLDER", help="the hub's files")
    own = actions.add_parser("install", help="install your own model, as a zip file or a folder")
    own.add_argument("source", nargs="?", type=Path, metavar="ZIP_OR_FOLDER")
    own.set_defaults(name=REPLACEABLE.name)
    for action in (get, own):
        action.add_argument(
            "--for",
            dest="model_language",
            type=str.lower,
            choices=language_codes(),
            default="en",
            metavar="LANGUAGE",
            help="the language of your own model, such as es",
        )


def run(arguments: argparse.Namespace, home: Path) -> int:
    language = load_language(arguments.language or read_settings(home)[0].language)
    installed = InstalledModels(home, shared=arguments.action != "install")
    if arguments.action == "list":
        for name, model in MODELS.items():
            entry = Phrase(
                "model-entry",
                name=name,
                megabytes=model.megabytes,
                licence=model.licence,
                installed=installed.find(name) is not None,
            )
            print(language.render(entry))
        return 0
    status = 0
    for name in [arguments.name] if arguments.name else _announce_wanted(installed, language):
        try:
            _get(name, arguments, installed, language)
        except PhrasedError as error:
            print(language.render(error.phrase), file=sys.stderr)
            status = 1
    return status


def _announce_wanted(installed: InstalledModels, language: Language) -> list[str]:
    """The names of the models that would hear this language, and are missing."""
    usable = (model for model in installed.missing() if model.usable)
    wanted = [m for m in usable if m.purpose == "listening" and m.serves(language.code)]
    megabytes = sum(model.megabytes for model in wanted)
    summary = Phrase("model-wanted", megabytes=megabytes) if wanted else Phrase("model-none-wanted")
    print(language.render(summary), flush=True)
    return [model.name for model in wanted]


def _get(
    name: str, arguments: argparse.Namespace, installed: InstalledModels, language: Language
) -> None:
    model, source, code = MODELS[name], arguments.source, arguments.model_language
    shown = 0

    def show(phrase: Phrase) -> None:
        print(language.render(phrase), flush=True)

    def show_progress(percent: int) -> None:
        nonlocal shown
        if shown + _PROGRESS_STEP <= percent < 100:
            shown = percent - percent % _PROGRESS_STEP
            show(Phrase("model-percent", percent=shown))

    if source:
        show(Phrase("model-copying"))
    elif installed.place_for(model.name, code) != installed.place_for(model.name):
        raise PhrasedError(Phrase("model-needs-source"))
    elif arguments.action == "get" and works(installed, model.name):
        show(Phrase("model-already-installed"))
        return
    else:
        show(Phrase("model-downloading", megabytes=model.megabytes))
    install(installed, model.name, source, show_progress, code)
    show(Phrase("model-installed", name=model.name))
    if not model.usable:
        show(Phrase("model-needs-library"))
