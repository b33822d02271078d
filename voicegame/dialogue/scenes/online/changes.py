"""What two lobbies tell of the time between them."""

from voicegame_models.messages import Lobby, Notice, NoticeKind


def missed_notices(before: Lobby, after: Lobby, me: str) -> list[Notice]:
    """For a player who was cut off, and so was sent none."""
    then, now = ({each.name: each.connected for each in lobby.members} for lobby in (before, after))
    news = [(NoticeKind.LEFT, name) for name in then if name not in now]
    news += [(NoticeKind.JOINED, name) for name in now if name not in then]
    for name, here in now.items():
        if here != then.get(name, True):
            news.append((NoticeKind.RETURNED if here else NoticeKind.DROPPED, name))
    if after.host not in (before.host, me):
        news.append((NoticeKind.NEW_HOST, after.host))
    old, new = before.company, after.company
    for name in new.watching:
        if name not in old.watching:
            news.append((NoticeKind.SEAT_TO_BOT if name == me else NoticeKind.WATCHING, name))
    news += [(NoticeKind.WILLING, name) for name in new.willing if name not in old.willing]
    if new.locked != old.locked:
        news.append((NoticeKind.LOCKED if new.locked else NoticeKind.UNLOCKED, after.host))
    if new.open_to_all != old.open_to_all:
        news.append((NoticeKind.OPEN_TO_ALL if new.open_to_all else NoticeKind.PRIVATE, after.host))
    return [Notice(kind=kind, name=name) for kind, name in news]


def renamings(before: Lobby, after: Lobby) -> list[tuple[str, str]]:
    """Each coming and going has a lobby of its own, so a new name in an old place is no one new."""
    if len(before.members) != len(after.members):
        return []
    pairs = zip(before.members, after.members, strict=True)
    return [(old.name, new.name) for old, new in pairs if old.name != new.name]
