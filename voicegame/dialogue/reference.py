"""What the game can explain about itself: rules, cards, tips, sounds, commands and keys."""

from collections.abc import Iterable

from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.keymap import bindings, spoken_key
from voicegame.dialogue.play.wording import capital, effect, listing, rank_name
from voicegame.dialogue.templates import Entry, entries
from voicegame_models.cards import Rank
from voicegame_models.settings import Settings
from voicegame_models.sound import Earcon

RULES = (
    "On your turn, play one of your three cards. It changes the running total, and you draw again.",
    "Land exactly on a milestone, 33 or 66, and everyone else loses one token."
    " Go over, and you lose one.",
    "At 99 the stake is two tokens, and the round ends. The last player with tokens wins.",
    "Ace adds 1 or 11. Two doubles or halves. Four adds 4 and reverses. Nine changes nothing."
    " Ten adds or takes 10. Jack skips a player. Queen adds 12, and king 13."
    " The rest add their number.",
)
RISING_ONLY = "House rule: 33 and 66 count only when the total rises to them."
TIPS = (
    "Keep a nine back, as an escape near a milestone.",
    "Keep aces and tens for landing exactly.",
    "Do the sum: on 28, a five makes 33.",
    "A jack buys time when a bust is close.",
    "A four sends the pressure back the way it came.",
    "Halving rescues a high total, if the result is a safe one.",
)
SOUND_MEANINGS = {
    Earcon.YOUR_TURN: "Your turn.",
    Earcon.HEARD: "I heard you.",
    Earcon.MISSED: "I did not catch that.",
    Earcon.CARD: "A card is played. It rises in pitch as the total nears a milestone.",
    Earcon.REVERSE: "Play reverses.",
    Earcon.SKIP: "A player is skipped.",
    Earcon.HIT: "Someone hits 33 or 66.",
    Earcon.BUST: "Someone goes over.",
    Earcon.NINETY_NINE: "Someone hits 99.",
    Earcon.OUT: "A player is out.",
    Earcon.WIN: "You win.",
    Earcon.LOSS: "You lose.",
}
FIXED_KEYS = {
    "left": "the previous card",
    "right": "the next card",
    "enter": "plays the chosen card, or takes the chosen answer",
    "up": "the previous answer in a menu, or an earlier typed line",
    "down": "the next answer in a menu, or a later typed line",
    "escape": "silences speech, and then cancels",
}
_SPECIAL_CARDS = {
    Rank.ACE: "Ace adds 1 or 11, as you choose.",
    Rank.TWO: "Two doubles or halves the total, as you choose. Halving rounds down.",
    Rank.FOUR: "Four adds 4, and reverses the direction of play.",
    Rank.NINE: "Nine leaves the total unchanged. It is always safe.",
    Rank.TEN: "Ten adds 10 or takes 10 away, as you choose.",
    Rank.JACK: "Jack leaves the total unchanged, and skips the next player."
    " Against one opponent, you play again.",
}


def explain(rank: Rank) -> str:
    adds = effect(rank).replace("plus", "adds")
    return _SPECIAL_CARDS.get(rank) or f"{capital(rank_name(rank))} {adds}."


def listed_commands(topic: Topic) -> list[Entry]:
    return [entry for entry in entries() if entry.topic is topic and entry.example]


def commands(topics: Iterable[Topic]) -> list[str]:
    titles = {Topic.ALWAYS: "At any time", Topic.SETTINGS: "Settings"}
    return [
        f"{titles.get(topic, 'Here')}: "
        + ", ".join(f'"{entry.example}"' for entry in listed_commands(topic))
        + "."
        for topic in topics
    ]


def keys(settings: Settings) -> list[str]:
    fixed = " ".join(f"{spoken_key(key)}: {meaning}." for key, meaning in FIXED_KEYS.items())
    usable = {
        action: [spoken_key(key) for key in bound if len(key) > 1 or settings.quick_keys]
        for action, bound in bindings(settings).items()
    }
    bound = " ".join(f"{capital(a)}: {listing(k, 'or')}." for a, k in usable.items() if k)
    return [fixed, bound]
