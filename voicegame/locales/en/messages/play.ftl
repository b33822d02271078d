### The narration of a game. It is heard a thousand times, so every word must earn its place.
### $own is "yes" when the player named by $name is the listener. No player's gender is known.

play-whose-turn =
    { $own ->
        [yes] Your turn.
       *[no] { $name }'s turn.
    }
play-total = Total { $total }.
play-total-brief = { $total }.
play-ranks = { CAP(LIST($ranks)) }.
play-hand-brief = Hand: { LIST($ranks) }.
play-no-cards = You have no cards.
play-still-your-turn = Still your turn. Total { $total }.

## Tokens: "You have 9 tokens, Robin 8."

play-tokens = { LIST($counts) }.
play-others-tokens = Tokens: { LIST($counts) }.
play-count = { $name } { $tokens }
play-own-count =
    { $brief ->
        [yes] You { $tokens }
       *[no]
            { $tokens ->
                [one] You have 1 token
               *[other] You have { $tokens } tokens
            }
    }
play-last-token =
    { $own ->
        [yes] You are on your last token.
       *[no] { $name } is on their last token.
    }

## A card is played. $move and $card come with their suit, or at short verbosity without it.

play-card = { $name } plays { FORM($move, "a") }.
play-card-brief =
    { $own ->
        [yes] { CAP($move) }.
       *[no] { $name }, { $move }.
    }
play-past =
    { $own ->
        [yes] You played { $move }, making { $total }.
       *[no] { $name } played { $move }, making { $total }.
    }
play-drew = You draw { FORM($card, "a") }.
play-reversed =
    { $brief ->
        [yes] Reverse.
       *[no] Play reverses.
    }
play-skipped =
    { $own ->
        [yes] You are skipped.
       *[no] { $name } is skipped.
    }
play-reshuffled =
    { $brief ->
        [yes] Reshuffled.
       *[no] The deck is reshuffled.
    }

## Milestones. $cost is a cards-tokens, or in brief a bare number.

play-hit =
    { $own ->
        [yes] { $total }!
       *[no] { $name } hits { $total }!
    }
play-boom =
    { $own ->
        [yes] Boom! 99! You won the round!
       *[no] Boom! 99! { $name } won the round!
    }
play-over = Over { $over }, at { $total }.
play-others-lose = Every other player loses { $cost }.
play-loses =
    { $own ->
        [yes] You lose { $cost }.
       *[no] { $name } loses { $cost }.
    }
# Two players lose. If one is the listener, $names has only the other.
play-both-lose =
    { $own ->
        [yes] You and { AND($names) } lose { $cost }.
       *[no] { AND($names) } lose { $cost }.
    }

## Rounds and games.

play-round = Round { $round }.
play-leads =
    { $own ->
        [yes] You lead.
       *[no] { $name } leads.
    }
play-out =
    { $own ->
        [yes] You are out.
       *[no] { $name } is out.
    }
play-wins =
    { $own ->
        [yes] You win the game!
       *[no] { $name } wins the game!
    }
play-game-over =
    { $own ->
        [yes] The game is over. You won.
       *[no] The game is over. { $name } won.
    }
play-who-is-next = Who goes next?
play-choose = Choose { $name }.
play-chosen =
    { $own ->
        [yes] You are chosen.
       *[no] { $name } is chosen.
    }
