### Hints and the review. $move is a clause from turn.ftl, such as "Five makes 27".

coach-hint =
    { $reason ->
        [hit] { $move }.
        [sacrifice] { $move }, but it leaves you best placed.
        [trapped] { $move }, and no card is safe.
        [only] { $move }: it is your only safe move.
        [again] { $move }: you draw and play again.
        [traps] { $move }: the next player may have no safe card.
        [keeps] { $move }: it is safe, and you keep your { $kept }.
        [denies] { $move }: the next player cannot hit from there.
       *[placed] { $move }: it is safe, and leaves you best placed.
    }
coach-next-best =
    { $close ->
        [yes] The next best is nearly as good. { $move }.
       *[no] The next best is about { NUMBER($gap, minimumFractionDigits: 1) } tokens worse. { $move }.
    }
coach-odds-of-hit =
    { $percent ->
        [0] { $name } cannot hit from there.
       *[other] { $name }'s chance of a hit is { $percent } percent.
    }
# For rules under which no total can be hit.
coach-odds-of-going-over =
    { $percent ->
        [0] { $name } is all but sure to have a safe card.
       *[other] The chance that { $name } has no safe card is { $percent } percent.
    }
coach-odds-of-trap = The chance of no safe card is { $percent } percent.
# $advice is a coach-hint.
coach-better = A better move: { $advice }

## The review. $made is a coach-made, whose $move is a cards-short-move.

coach-made = Round { $round }, on { $total }, you played { $move }
coach-mistake = { $made }. Better: { $advice }
coach-praise = { $made } and hit { $milestone }. That was the best move.
coach-no-mistakes = None of your moves was a costly one.
coach-no-game = There is no game to review yet.
coach-review-later = The review comes after the game.
