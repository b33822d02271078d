### One point of the rules, for a narrow question. $cost is a cards-tokens.

narrow-fact =
    { $point ->
        [suits] Suits do not matter.
        [starting_tokens] Tokens at the start: { $tokens } each.
        [hand] You hold { $hand } cards, and are dealt another after each play.
        [must_play] You must play a card on every turn, even one that goes over.
        [deck] It is one ordinary deck of 52 cards, with no jokers.
        [reshuffle] When the deck runs out, the played cards are shuffled into a new one.
        [floor] The total never goes below 0.
        [rounding] Halving rounds down.
        [out] With no tokens left, you are out of the game.
        [regain] Lost tokens never come back.
        [again] A milestone counts every time, but staying on it costs nothing.
        [seats] From 2 to { $seats } can play.
        [first_player] The first player is drawn by lot, and the lead moves on each round.
        [time] Against bots, take as long as you like. An online table may have a timer.
       *[goal] Be the last player with tokens: land exactly on milestones, and do not go over them.
    }
narrow-a-card = { FORM($card, "a") }
# $cards are each a narrow-a-card.
narrow-which =
    { $point ->
        [skips] To skip the next player, play { OR($cards) }.
        [reverses] To reverse the order, play { OR($cards) }.
        [lowers] To bring the total down, play { OR($cards) }.
        [doubles] To double the total, play { OR($cards) }.
        [halves] To halve the total, play { OR($cards) }.
       *[holds] To leave the total as it is, play { OR($cards) }.
    }
narrow-no-card = Under these rules, no card does that.
narrow-suits-matter = The suit matters only for { AND($cards) }.
narrow-special = The special cards are { AND($cards) }.
narrow-falling =
    { $counts ->
        [yes] Coming down exactly onto a milestone scores. Dropping below one costs nothing.
       *[no] A milestone counts only on the way up.
    }
# $rests is "yes" when play goes on at exactly 99.
narrow-round-end =
    { $rests ->
        [yes] A round ends when someone goes over 99.
       *[no] A round ends on 99 or over.
    } Then the cards are dealt again, from a total of 0, and tokens carry over.
narrow-stake =
    { $lands ->
        [yes] Land on { OR($totals) }, and everyone else loses { $cost }.
       *[no] Go over { OR($totals) }, and you lose { $cost }.
    }
narrow-ends-round = That ends the round.
narrow-no-stake = That costs nobody anything.
