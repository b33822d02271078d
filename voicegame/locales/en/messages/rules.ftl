### The rules in words. They are built from whichever rule set is in play.
### $cost, $landing and $passing are a cards-tokens, unless a message selects on them.

# A family's own name for its rules is passed through.
rules-name =
    { $name ->
        [baazi] Baazi
        [playroom] Playroom
        [classic] classic
        [five-card] five-card
       *[other] { $name }
    }
rules-name-numbered = { $name } { $number }
rules-named = { CAP($name) } rules.
rules-turn = On your turn, play one of your { rules-hand-size } cards. It changes the running total, and you draw again.
rules-winner = The last player with tokens wins.

## Milestones.

rules-landing =
    Land exactly on a milestone, { OR($totals) }, and everyone else loses { $cost }.
    { $passing ->
        [0] Going over it is free.
        [1] Go over, and you lose one.
       *[other] Go over, and you lose { $passing }.
    }
rules-passing = Go over { OR($totals) }, and you lose { $cost }.
rules-no-milestone = Nothing happens at { OR($totals) }.
rules-limit =
    { $kind ->
        [even] At 99 the stake is { $passing }, and the round ends.
        [uneven] Land on 99, and everyone else loses { $landing }. Go over, and you lose { $passing }. Either ends the round.
       *[open] Exactly 99 is safe. Go over it, and you lose { $passing } and the round ends.
    }
rules-rising-only =
    { $count ->
        [one] { AND($totals) } counts only when the total rises to it.
       *[other] { AND($totals) } count only when the total rises to them.
    }
rules-house-rule = House rule: { $rule }
rules-falling-too = Coming down onto { OR($totals) } scores too.

## One card, in full: "Four adds 4, and reverses the direction of play."
## $does is the part of the sentence that follows the card's name.

rules-card = { CAP($name) } { $does }.
rules-does =
    { $kind ->
        [plus] adds { $amount }
        [minus] takes { $amount } away
        [set] makes the total { $amount }
        [double] doubles the total
        [halve] halves the total
       *[none] leaves the total unchanged
    }
rules-as-you-choose = { $either }, as you choose
rules-with-turn =
    { $turn ->
        [skip] { $does }, and skips the next player
        [reverse] { $does }, and reverses the direction of play
        [both] { $does }, reverses the direction of play, and skips the next player
       *[none] { $does }
    }
# The player asked for something that the card does not do on the present total.
rules-no-choice = On { $total }, { FORM($rank, "a") } gives no choice: { $effect }.
rules-rounds-down = Halving rounds down.
rules-always-safe = It is always safe.
rules-play-again = Against one opponent, you play again.

## Cards in brief: "Queen and king add 10." $count is the number of cards that are named.

rules-cards = { CAP(AND($names)) } { $does }.
rules-does-brief =
    { $count ->
        [one]
            { $kind ->
                [plus] adds { $amount }
                [minus] takes { $amount } away
                [set] makes the total { $amount }
                [double] doubles
                [halve] halves
               *[none] changes nothing
            }
       *[other]
            { $kind ->
                [plus] add { $amount }
                [minus] take { $amount } away
                [set] make the total { $amount }
                [double] double
                [halve] halve
               *[none] change nothing
            }
    }
rules-turn-brief =
    { $count ->
        [one]
            { $turn ->
                [skip] skips a player
                [reverse] reverses
               *[both] reverses and skips a player
            }
       *[other]
            { $turn ->
                [skip] skip a player
                [reverse] reverse
               *[both] reverse and skip a player
            }
    }
rules-does-both = { $does } and { $turn }
rules-two-adders = { CAP($first) } adds { $first_amount }, and { $second } { $second_amount }.
rules-the-rest = The rest add their number.

## Choices, and exceptions, in full and in brief.

rules-either = { OR($ways) }
rules-adds-either =
    { $count ->
        [one] adds { $first } or { $second }
       *[other] add { $first } or { $second }
    }
rules-adds-or-takes =
    { $count ->
        [one] adds or takes { $amount }
       *[other] add or take { $amount }
    }
rules-scales =
    { $brief ->
        [no] doubles or halves the total
       *[yes]
            { $count ->
                [one] doubles or halves
               *[other] double or halve
            }
    }
# Follows the sentence about the same card or cards.
rules-unasked =
    { $even ->
        [yes] But on an even total of { $total } or more,
       *[no] But from { $total } up,
    } { $count ->
        [one] it
       *[other] they
    } { $does }.

## Tips. $card is the cards-rank that a tip is about.

rules-tip =
    { $number ->
        [1] Keep { FORM($card, "a") } back, as an escape near a milestone.
        [2] Keep aces and tens for landing exactly.
        [3] Do the sum: on 28, a five makes 33.
        [4] { CAP(FORM($card, "a")) } buys time when a bust is close.
        [5] { CAP(FORM($card, "a")) } sends the pressure back the way it came.
       *[6] Halving rescues a high total, if the result is a safe one.
    }
rules-tip-hint = On your turn, ask for a "hint", and then "why".

# $rests is "yes" when play goes on at exactly 99.
rules-term =
    { $term ->
        [token] Tokens are your lives. Lose them all, and you are out. The last player with tokens wins.
        [milestone] A milestone is a total at which tokens are at stake. Here: { AND($milestones) }.
        [bust] To bust is to take the total over a milestone. It costs you tokens.
        [round]
            { $rests ->
                [yes] A round runs from a total of 0 until someone goes over 99.
               *[no] A round runs from a total of 0 until 99 ends it.
            } Then the cards are dealt again.
        [bot] A bot is a player that the computer plays.
       *[total] The total is the running count. Every card played is counted into it.
    }
rules-hand-size =
    { $cards ->
        [3] three
        [4] four
       *[5] five
    }
rules-hand = Each player holds { rules-hand-size } cards.
rules-chooses =
    { $count ->
        [one] lets you choose who goes next
       *[other] let you choose who goes next
    }
