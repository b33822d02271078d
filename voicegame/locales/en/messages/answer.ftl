### Answers to questions about the position. $own is "yes" when $name is the listener.

answer-leader =
    { $own ->
        [yes] You are ahead.
       *[no] { $name } is ahead.
    }
answer-no-leader = The lead is shared.
answer-next =
    { $own ->
        [yes] You are next.
       *[no] { $name } is next.
    }
answer-player =
    { $own ->
        [yes] you
       *[no] { $name }
    }
answer-direction =
    { $clockwise ->
        [yes] Clockwise: { LIST($names) }.
       *[no] Counterclockwise: { LIST($names) }.
    }
answer-no-plays = No card has been played yet.
answer-not-played-yet = { $name } has not played lately.
answer-discards =
    { $count ->
        [0] No card has been played this round.
       *[other] Played, latest first: { LIST($ranks) }.
    }
answer-many-discards = { $count } cards are played: { LIST($counts) }.
answer-rank-count =
    { $count ->
        [1] { FORM($rank, "a") }
       *[other] { $count } { FORM($rank, "plural") }
    }
answer-rank-gone =
    { $count ->
        [0] No { $rank } has been played.
        [one] One { $rank } has been played.
       *[other] { $count } { FORM($rank, "plural") } have been played.
    }
answer-deck =
    { $count ->
        [0] The deck is empty. The next draw reshuffles it.
        [one] 1 card is left in the deck.
       *[other] { $count } cards are left in the deck.
    }
answer-milestone =
    { $gap ->
        [0] The total is on { $milestone }.
       *[other] { $gap } more makes { $milestone }.
    }
answer-milestone-behind = The total is { $total }, past { $milestone }.
answer-none-safe = No card is safe.
answer-all-safe = Every move is safe.
answer-safe = Safe: { AND($moves) }.

## The line for a braille display: at most 40 characters, so the marks are one to three letters.

answer-status = { LIST($parts) }
# $rank is A, 2 to 10, J, Q or K.
answer-rank-mark = { $rank }
answer-status-own-turn = you

## Browsing the hand with the arrows.

answer-preview = { $card } Makes { $first }.
answer-preview-both = { $card } Makes { $first }, or { $second }.
answer-result =
    { $kind ->
        [hit] { $total }, a hit
        [over] { $total }, over { $over }
       *[plain] { $total }
    }

## After being away.

answer-missed = You missed { $plays } plays.
answer-lost =
    { $own ->
        [yes] You lost { $tokens }
       *[no] { $name } lost { $tokens }
    }
