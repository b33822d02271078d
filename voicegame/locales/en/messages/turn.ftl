### The questions and refusals between naming a move and playing it.

turn-confirm = { CAP($move) }?
turn-warning = { $consequence }. Play it?
turn-which-move = { CAP(OR($moves)) }?
# $first and $second are each a turn-way.
turn-which-way = { CAP($first) }, or { $second }?
turn-way = { $choice } for { $total }
# Words that would be misheard as an answer to turn-which-way unless they were listened for too.
turn-decoys = what
turn-not-played = Not played. Still your turn.
turn-nothing-played = Not played.
turn-not-played-how = Not played. Name a card, or say "undo".
    .touch = Not played.
turn-came-twice = That came twice, so one card was played.
turn-not-yet = Not yet.
turn-say-make = To aim for a total, say make { $total }.
turn-no-pass = Only { FORM($rank, "a") } passes, and you have none.
turn-no-card-passes = Under these rules, no card passes.

## Clauses without a full stop. $move is a cards-short-move, and $cost a cards-tokens.

turn-would-hit = { CAP($move) } makes { $total }: everyone else loses { $cost }
turn-would-pass = { CAP($move) } makes { $total }, over { $over }: you lose { $cost }
turn-would-make =
    { $same ->
        [yes] { CAP($move) } keeps it at { $total }
       *[no] { CAP($move) } makes { $total }
    }

## A move that cannot be made. $hand is a list of ranks.

turn-you-hold = You hold { LIST($hand) }.
turn-no-rank = You have no { $rank }. { turn-you-hold }
turn-no-suit = You have no { $suit }. { turn-you-hold }
turn-no-such-card = You have no { $card }.
turn-no-card-makes = No card makes { $total }. { turn-you-hold }
turn-no-card-does = No card does that. { turn-you-hold }
turn-that-card-is = That card is { $card }.
turn-cannot = { CAP($rank) } cannot do that. It is { $effect }.
turn-makes-other = { CAP($rank) } makes { OR($totals) }, not { $wanted }.
