"""The host's choice of rules, tokens, hints and the turn timer."""

from functools import partial
from typing import Any

from voicegame.dialogue.scenes.online.host_commands import by_the_host, start
from voicegame.dialogue.scenes.online.table import OnlineTable
from voicegame.dialogue.scenes.online.wording import describe_options
from voicegame.dialogue.settings import rule_choice
from voicegame.dialogue.settings.token_choice import ask_tokens
from voicegame.language.command import Command
from voicegame.language.details import Setting, Setup, Switch, TurnTimer
from voicegame.language.intents import Intent
from voicegame_models.messages import Configure
from voicegame_models.phrase import Phrase
from voicegame_models.rule_set import MAX_TOKENS, RuleSet

TIMER_SECONDS = range(10, 601)
USUAL_TIMER_SECONDS = 60


@by_the_host(Intent.NEW_GAME)
def _new_game(table: OnlineTable, command: Command) -> None:
    setup = command.of(Setup)
    changes = {"tokens": setup.tokens, "rising_only": setup.rising_only}
    given = {name: value for name, value in changes.items() if value is not None}
    if setup.rule_set:
        rule_choice.find(table.session, setup.rule_set, partial(_adopt, table, given))
    elif given:
        _set_rules(table, **given)
    else:
        start(table, command)


@by_the_host(Intent.RULE_SET, Intent.MAKE_RULES)
def _rule_set(table: OnlineTable, command: Command) -> None:
    rule_choice.choose(table.session, command, partial(_adopt, table, {}))


@by_the_host(Intent.SET, when=lambda said: said.of(Setting).setting in ("rising_only", "tokens"))
def _set(table: OnlineTable, command: Command) -> None:
    change = command.of(Setting)
    _set_rules(table, **{change.setting: change.value})


@by_the_host(Intent.ASK_FOR, when=lambda said: said.of(Setting).setting == "tokens")
def _ask_tokens(table: OnlineTable, _: Command) -> None:
    ask_tokens(table.session)


@by_the_host(Intent.TABLE_HINTS)
def _hints(table: OnlineTable, command: Command) -> None:
    _configure(table, hints=command.of(Switch).on)


@by_the_host(Intent.TIMER)
def _timer(table: OnlineTable, command: Command) -> None:
    timer = command.of(TurnTimer)
    seconds = USUAL_TIMER_SECONDS if timer.seconds is None else timer.seconds
    if not timer.on:
        _configure(table, turn_seconds=None)
    elif seconds in TIMER_SECONDS:
        _configure(table, turn_seconds=seconds)
    else:
        least, most = TIMER_SECONDS[0], TIMER_SECONDS[-1]
        table.session.remark(Phrase("table-timer-range", least=least, most=most))


def _adopt(table: OnlineTable, given: dict[str, Any], source: str, rule_set: RuleSet) -> None:
    if rule_set != table.lobby.options.rules.named_set:
        given = {"tokens": rule_set.tokens} | given
    rule_choice.remember(table.session, source, rule_set)
    _set_rules(table, rule_set=rule_set, **given)


def _set_rules(table: OnlineTable, **changes: Any) -> None:
    before, rising_only = table.lobby.options.rules, changes.pop("rising_only", None)
    rules = before.model_copy(update=changes)
    if rising_only is None and before.named_set is not before.rule_set:
        rising_only = True  # The house rule outlasts a change of rule set.
    if 0 < rules.tokens <= MAX_TOKENS:
        _configure(
            table, rules=rules if rising_only is None else rules.with_house_rule(rising_only)
        )
    else:
        table.session.remark(Phrase("setup-bad-tokens", most=MAX_TOKENS))


def _configure(table: OnlineTable, **changes: Any) -> None:
    options = table.lobby.options
    if (wanted := options.model_copy(update=changes)) == options:
        table.session.say(describe_options(options, name_rules=True))
    else:
        table.ask_server(Configure(options=wanted))
