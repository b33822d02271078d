"""What a change of rules did, or why it cannot be made."""

from pydantic import ValidationError

from voicegame.dialogue.help.rule_wording import differences
from voicegame.dialogue.play.wording import kind_name
from voicegame_models.card_rules import BadChoice, SkipsAndChooses
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import MAX_TOKENS, EndlessRules, RuleSet


def what_changed(now: RuleSet, before: RuleSet) -> tuple[Phrase, ...]:
    tokens = [Phrase("making-tokens", tokens=now.tokens)] * (now.tokens != before.tokens)
    return *differences(now, before), *_turns_lost(now, before), *tokens


def _turns_lost(now: RuleSet, before: RuleSet) -> list[Phrase]:
    """Saying "the jack is ten" also ends its skip, which would otherwise go unnoticed."""
    return [
        Phrase("making-no-longer", card=kind_name(kind), turn=turn)
        for kind, rule in now.kinds.items()
        for turn in ("skips", "reverses", "chooses")
        if getattr(before.rule(kind), turn) and not getattr(rule, turn)
    ]


def why_not(error: ValueError) -> Argument:
    field: object = ""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        field, error = (*first["loc"], "")[0], first.get("ctx", {}).get("error", error)
    match error:
        case EndlessRules():
            return Phrase("making-slow")
        case BadChoice():
            return Phrase("rulesfile-choice")
        case SkipsAndChooses():
            return Phrase("rulesfile-skips-and-chooses")
    if field == "tokens":
        return Phrase("setup-bad-tokens", most=MAX_TOKENS)
    return Phrase("rulesfile-hand") if field == "hand" else Phrase("making-too-large")
