"""Rule sets that no family need ever have thought of."""

from hypothesis import strategies as st

from voicegame_models.cards import DECK, Rank
from voicegame_models.rule_set import BUILT_IN_NAMES, HAND_SIZES, MAX_STAKE, built_in

FAMILY = built_in("playroom").changed(
    name="Grandma",
    cards=built_in("playroom").cards | {"3": "+3, skip", "9": "set 50", "Q": "+10 or -10"},
    milestones=[{"total": 50, "landing": 1}, {"total": 99, "landing": 3, "passing": 2}],
)

_changes = st.one_of(
    st.integers(-20, 40).map(str),
    st.integers(0, 99).map("set {}".format),
    st.sampled_from(["double", "halve"]),
)
_choices = st.lists(_changes, min_size=2, max_size=2, unique=True).map(" or ".join)
_unasked = st.builds(
    ", but {} from {}{}".format, _changes, st.integers(0, 99), st.sampled_from(["", " if even"])
)
_turns = st.sampled_from(
    ["", ", skip", ", reverse", ", skip, reverse", ", choose next", ", reverse, choose next"]
)
_effects = st.tuples(_changes | _choices, st.just("") | _unasked, _turns).map("".join)
_stakes = st.integers(0, MAX_STAKE)


def _changed(base, cards, singles, hand, lower, limit):
    milestones = [
        {"total": total, "landing": landing, "passing": passing}
        for total, (landing, passing) in (lower | {99: limit}).items()
    ]
    try:
        return base.changed(
            name="Generated",
            cards=base.cards | cards,
            singles=singles,
            hand=hand,
            milestones=milestones,
        )
    except ValueError:
        return None


_built_in = st.sampled_from(BUILT_IN_NAMES).map(built_in)
_generated = st.builds(
    _changed,
    _built_in,
    st.dictionaries(st.sampled_from(Rank), _effects, min_size=2),
    st.dictionaries(st.sampled_from(DECK), _effects, max_size=3),
    st.sampled_from(HAND_SIZES),
    st.dictionaries(st.integers(1, 98), st.tuples(_stakes, _stakes), max_size=4),
    st.tuples(_stakes, st.integers(1, MAX_STAKE)),
).filter(bool)
rule_sets = st.integers(0, 3).flatmap(lambda lot: _generated if lot else _built_in)
