"""What a link remembers, so that it can come back to its seat."""

from voicegame_models.messages import FirstRequest, Rejoin, Reply, Update, Welcome


def way_back(first: FirstRequest, reply: Reply) -> FirstRequest:
    """The request for a new connection to begin with, now that this reply has arrived."""
    if isinstance(reply, Welcome) and not isinstance(first, Rejoin):
        return Rejoin(code=reply.code, secret=reply.secret)
    if isinstance(reply, Update):
        return first.model_copy(update={"game": reply.game, "revision": reply.view.revision})
    return first
