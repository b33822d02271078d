### Setting up a game against bots.

setup-opponents = How many opponents, from 1 to { $most }?
setup-level = Easy, medium or hard?
setup-tokens = { OR($counts) } tokens?
setup-bad-opponents = A game can have 1 to { $most } opponents.
setup-bad-tokens = Tokens must be { OR($counts) }.
setup-confirm = Start a new game?
setup-older-is-kept = Your unfinished game is kept, as "older game" in the menu.
