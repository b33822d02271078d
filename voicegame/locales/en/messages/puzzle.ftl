puzzle-heading =
    { $level ->
        [0] From your own games.
       *[other] Puzzle, level { $level }.
    }
puzzle-task =
    { $task ->
        [hit] Land on a milestone.
        [escape] Find the only safe move.
        [trap] Set a trap: leave the next player the fewest safe cards.
        [deny] Stay safe, and leave the next player no way to hit.
       *[best] Find the best move.
    }
puzzle-right = Right! { $reason }
puzzle-wrong = Not quite. { CAP($move) }. The answer: { $reason }
puzzle-trap = { CAP($move) }: from there, { $percent } percent of hands have no safe card.
puzzle-another = Another?
puzzle-next = Next puzzle
    .also = next | another | another one | one more | next one
puzzle-answer = Give me the answer
puzzle-over = That puzzle is over. Say "next puzzle" or "menu".
puzzle-help = Play the card that solves it. "Repeat" gives the puzzle again, and "hint" gives the answer.
puzzle-confirm = Leave this game for a puzzle?
puzzle-none = I can find no puzzle under these rules. Say "other rules".
    .touch = I can find no puzzle under these rules.
puzzle-no-mistakes =
    { $why ->
        [done] That was the last of your mistakes. A puzzle instead?
        [clean] Your latest games have no clear mistake left to practise. A puzzle instead?
       *[unplayed] Finish a game first. A puzzle meanwhile?
    }
