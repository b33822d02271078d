"""The words for an online table: its people, its options and its news."""

from voicegame.dialogue.inputs import Manner
from voicegame.dialogue.play.wording import level_name, rule_set_name
from voicegame.dialogue.scenes.online.presence import Mark, marks_of
from voicegame_models.game import Rules
from voicegame_models.messages import Company, Lobby, Notice, NoticeKind, TableOptions
from voicegame_models.phrase import Argument, Phrase

# News that the one whom it is about has no need to hear.
_ONLY_FOR_OTHERS = (
    NoticeKind.JOINED,
    NoticeKind.LEFT,
    NoticeKind.DROPPED,
    NoticeKind.RETURNED,
    NoticeKind.BOT_HOLDS_SEAT,
)


def is_owed(notice: Notice, me: str) -> bool:
    """Not the answer to the player's own request, nor a count of seconds, which goes stale."""
    unasked = (NoticeKind.REMOVED, NoticeKind.SEAT_TO_BOT, NoticeKind.NEW_HOST, NoticeKind.TIME_UP)
    return notice.kind in unasked or (
        notice.name != me and notice.kind is not NoticeKind.TIME_ADDED
    )


def rules_label(rules: Rules) -> Phrase:
    return Phrase("table-rules", name=rule_set_name(rules.rule_set.name))


def describe_options(options: TableOptions, name_rules: bool = False) -> Phrase:
    rules = options.rules
    parts = [Phrase("table-tokens", tokens=rules.tokens)]
    parts += [rules_label(rules)] * (name_rules or not rules.is_baazi)
    parts += [Phrase("table-rising-only")] * rules.house_rule
    parts += [Phrase("table-no-hints")] * (not options.hints)
    if options.turn_seconds:
        parts.append(Phrase("table-turn-seconds", seconds=options.turn_seconds))
    return Phrase("table-options", parts=tuple(parts))


def describe_change(before: TableOptions, after: TableOptions) -> Argument:
    if before.rules != after.rules:
        return describe_options(after, name_rules=before.rules.rule_set != after.rules.rule_set)
    hints = Phrase("table-hints", on=after.hints)
    timer = Phrase("table-timer", seconds=after.turn_seconds or 0)
    return hints if before.turn_seconds == after.turn_seconds else timer


def describe_members(lobby: Lobby, me: str, dealt: tuple[str, ...] = ()) -> Argument:
    """The names first, and then a sentence for each mark, so that no mark sounds like a name.

    During a game, `dealt` names its players.
    """
    marks = {
        mark.value: [each.name for each in lobby.members if mark in marks_of(each, lobby, dealt)]
        for mark in (Mark.WATCHING, Mark.READY, Mark.AWAY)
    }
    others = tuple(member.name for member in lobby.members if member.name != me)
    sentences = [Phrase("table-members", count=len(others), names=(Phrase("table-you"), *others))]
    for level in dict.fromkeys(member.bot for member in lobby.members if member.bot):
        bots = tuple(member.name for member in lobby.members if member.bot == level)
        sentences.append(Phrase("table-bots", names=bots, count=len(bots), level=level_name(level)))
    for mark, names in marks.items():
        if me in names:
            sentences.append(Phrase("table-own-mark", mark=mark))
        if marked := tuple(name for name in names if name != me):
            sentences.append(Phrase("table-mark", mark=mark, names=marked, count=len(marked)))
    return tuple(sentences)


def describe_access(lobby: Lobby) -> Argument:
    company = lobby.company
    if company.locked:
        return Phrase("table-is-locked")
    return Phrase("table-is-open") if company.open_to_all else ""


def next_step(lobby: Lobby, me: str, manner: Manner) -> Phrase:
    if lobby.host != me:
        return Phrase("table-waiting-for-host", host=lobby.host)
    if is_alone(lobby):
        return Phrase("table-host-alone", open=lobby.company.open_to_all, by=manner.value)
    return Phrase("table-host-may-start", by=manner.value)


def is_alone(lobby: Lobby) -> bool:
    return sum(member.connected for member in lobby.members) == 1


def all_are_ready(lobby: Lobby) -> bool:
    """The host shows it by starting, so only the others need to say so."""
    company = lobby.company
    excused = (lobby.host, *company.watching)
    guests = [m.name for m in lobby.members if m.connected and not m.bot and m.name not in excused]
    return bool(guests) and set(guests) <= set(company.willing)


def describe_standings(company: Company, me: str) -> Phrase:
    if not company.standings:
        return Phrase("table-no-standings")
    rows = tuple(
        Phrase("table-standing", name=row.name, own=row.name == me, wins=row.wins)
        for row in company.standings
    )
    return Phrase("table-standings", games=company.finished, rows=rows)


def describe_notice(notice: Notice, me: str, playing: bool) -> Phrase | None:
    """`playing` is whether the one whom it is about has a seat in a game under way."""
    kind, own = notice.kind, notice.name == me
    if kind is NoticeKind.GAME_ENDED or (own and kind in _ONLY_FOR_OTHERS):
        return None
    if own:
        return Phrase("table-own-news", kind=kind.value, seconds=notice.seconds, playing=playing)
    return Phrase(
        "table-news", kind=kind.value, name=notice.name, seconds=notice.seconds, playing=playing
    )
