### Setting up a game against bots.

setup-opponents = How many opponents, from 1 to { $most }? Or say "change the rules".
    .touch = How many opponents?
setup-level = Easy, medium or hard?
setup-tokens = { OR($counts) } tokens?
setup-bad-opponents = A game can have 1 to { $most } opponents.
setup-bad-tokens = Tokens must be from 1 to { $most }.
setup-confirm = Start a new game?
setup-older-is-kept = Your unfinished game is kept, under "saved games".

## Choosing the rules. $name is a rules-name.

setup-other-rules = Change the rules
setup-which-rules-listed = Which rules?
setup-which-rules = Which rules? { CAP(OR($names)) }.
setup-rules-chosen =
    { $playing ->
        [yes] { CAP($name) } rules from your next new game, with { $tokens ->
            [1] 1 token
           *[other] { $tokens } tokens
        }.
       *[no] { CAP($name) } rules, with { $tokens ->
            [1] 1 token
           *[other] { $tokens } tokens
        }.
    }
setup-mixed = Mixed
    .also = a mix | a level for each
setup-level-of =
    { $first ->
        [yes] { $name }: easy, medium or hard?
       *[no] And { $name }?
    }
setup-levels = Easy, medium, hard or mixed?
