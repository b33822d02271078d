"""The words for the people and the options at an online table."""

from voicegame.dialogue.play.wording import level_name
from voicegame_models.messages import Lobby, Member, Notice, NoticeKind, TableOptions
from voicegame_models.phrase import Phrase

_NO_NEWS_TO_ONESELF = (
    *(NoticeKind.JOINED, NoticeKind.LEFT, NoticeKind.DROPPED),
    *(NoticeKind.RETURNED, NoticeKind.BOT_HOLDS_SEAT),
)


def describe_options(options: TableOptions) -> Phrase:
    parts = [Phrase("table-tokens", tokens=options.rules.tokens)]
    parts += [Phrase("table-rising-only")] * options.rules.rising_only
    parts += [Phrase("table-no-hints")] * (not options.hints)
    if options.turn_seconds:
        parts.append(Phrase("table-seconds", seconds=options.turn_seconds))
    return Phrase("table-options", parts=tuple(parts))


def describe_members(lobby: Lobby, me: str) -> Phrase:
    return Phrase("table-members", members=tuple(_member(each, me) for each in lobby.members))


def next_step(lobby: Lobby, me: str) -> Phrase:
    return Phrase("table-next-step", host=lobby.host, own=lobby.host == me)


def describe_notice(notice: Notice, me: str) -> Phrase | None:
    """None when the player needs no telling."""
    own = notice.name == me
    if own and notice.kind in _NO_NEWS_TO_ONESELF:
        return None
    kind = notice.kind.value
    return Phrase("table-notice", kind=kind, name=notice.name, own=own, seconds=notice.seconds)


def describe_chat(name: str, text: str) -> Phrase:
    """Anything long enough to imitate the game is closed off in words, as a quotation is."""
    return Phrase("table-chat", name=name, words=text.replace('"', "'"), long=len(text.split()) > 3)


def _member(member: Member, me: str) -> Phrase:
    name = Phrase("answer-player", name=member.name, own=member.name == me)
    if member.bot:
        return Phrase("table-bot", name=name, level=level_name(member.bot))
    return name if member.connected else Phrase("table-away", name=name)
