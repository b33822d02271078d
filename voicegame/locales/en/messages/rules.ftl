rules-part =
    { $number ->
        [1] On your turn, play one of your three cards. It changes the running total, and you draw again.
        [2] Land exactly on a milestone, 33 or 66, and everyone else loses one token. Go over, and you lose one.
        [3] At 99 the stake is two tokens, and the round ends. The last player with tokens wins.
       *[4] Ace adds 1 or 11. Two doubles or halves. Four adds 4 and reverses. Nine changes nothing.
            Ten adds or takes 10. Jack skips a player. Queen adds 12, and king 13. The rest add their number.
    }
rules-rising-only = House rule: 33 and 66 count only when the total rises to them.
rules-card =
    { $rank ->
        [ace] Ace adds 1 or 11, as you choose.
        [two] Two doubles or halves the total, as you choose. Halving rounds down.
        [four] Four adds 4, and reverses the direction of play.
        [nine] Nine leaves the total unchanged. It is always safe.
        [ten] Ten adds 10 or takes 10 away, as you choose.
        [jack] Jack leaves the total unchanged, and skips the next player. Against one opponent, you play again.
       *[other] { CAP($name) } adds { $amount }.
    }
rules-tip =
    { $number ->
        [1] Keep a nine back, as an escape near a milestone.
        [2] Keep aces and tens for landing exactly.
        [3] Do the sum: on 28, a five makes 33.
        [4] A jack buys time when a bust is close.
        [5] A four sends the pressure back the way it came.
       *[6] Halving rescues a high total, if the result is a safe one.
    }
rules-term =
    { $term ->
        [token] Tokens are your lives. Lose them all, and you are out. The last player with tokens wins.
        [milestone] A milestone is a total at which tokens are at stake. Here: { AND($milestones) }.
        [bust] To bust is to take the total over a milestone. It costs you tokens.
        [round] A round runs from a total of 0 until 99 ends it. Then the cards are dealt again.
        [bot] A bot is a player that the computer plays.
       *[total] The total is the running count. Every card played is counted into it.
    }
