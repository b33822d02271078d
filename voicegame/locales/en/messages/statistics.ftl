statistics-none = No games finished yet.
statistics-online = online
# $kind is a cards-level, or statistics-online.
statistics-title =
    { $assisted ->
        [yes] { CAP($kind) }, with undo or hints:
       *[no] { CAP($kind) }:
    }
statistics-games =
    { $games ->
        [one] 1 game,
       *[other] { $games } games,
    } { $wins ->
        [one] 1 win.
       *[other] { $wins } wins.
    }
statistics-streak = Streak { $now }, best { $best }.
statistics-hits = You hit { LIST($hits) }.
# Keep a word between the two numbers, or they are heard as one.
statistics-hit =
    { $times ->
        [one] { $milestone } once
        [2] { $milestone } twice
       *[other] { $milestone } on { $times } occasions
    }
statistics-piece =
    { $piece ->
        [wins] Wins
        [streak] Streak
        [hits] Milestones
        [rivals] Against rivals
        [daily] Daily results
        [puzzles] Puzzles solved
       *[other] Everything
    }
statistics-nothing = Nothing to count there yet.
statistics-daily = Deal of the day. Days in a row: { $days }, best { $best }.
statistics-puzzles = Puzzles solved: { $solved } of { $tried }. Level { $level }.
statistics-clear = Clear all your wins and losses? You keep your rivals, achievements, puzzles and daily streak.
statistics-cleared = Statistics cleared.
statistics-kept = Statistics kept.
