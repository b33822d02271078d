- intent: move
  example: play the five of hearts
  help: Plays a card. The rank alone is enough.
  say: '[play [the]] {rank} [of {suit}] / (the|play a|play my) {rank} / of {suit}'
- intent: move
  example: play ace as eleven
  help: Plays an ace, ten or two with its choice. So do "ten minus" and "halve it".
  say: '[play [the]] ace [of {suit}] [as|plus] (one|eleven) / [play [the]] ten [of {suit}] [as] {ten_way}
    [ten] / [play [the]] two [of {suit}] [as|and] {two_way} [it] / [as|plus] (one|eleven) / [as] {ten_way}
    [ten] / {two_way} [it|the total]'
- intent: move
  example: first card
  help: Plays by position.
  say: '[play [the]] {position} card'
- intent: move
  example: make thirty three
  help: Plays the card that makes that total.
  say: make {0..99}
- intent: what_if
  example: what if I play the king
  help: Says what a move would do, and plays nothing.
  say: (what if i play|should i play|can i play) [the] {rank} / what (if|about) [the] {rank}
- intent: negated
  say: (don't play|do not play|not) [the] {rank}
- intent: correct
  example: wrong
  help: Just after a play, offers to take it back.
  say: wrong / wrong card / that's wrong / no wait / (i said|no|no the) {rank} / no (one|eleven)
  also: (oops|whoops|mistake) / [no] not that [one|card] / i did not say that
- intent: unfinished
  say: don't [play] / what if [i [play]] / make
  also: do not [play] / (should|can) i [play] / i (said|play)
- intent: move
  say: (twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety) / thirty three / sixty six / ninety nine
- intent: pass
  example: pass
  help: Offers to play a nine.
  say: pass
  also: i pass / (skip|pass) turn
- intent: undo
  example: undo
  help: Against bots, takes back your last move.
  say: undo / take (it|that) back
  also: undo (that|it|move|last move) / take back [move|last move]
- intent: total
  example: total
  help: Says the running total.
  say: '[what''s the|what is the] total'
  also: t / count
- intent: hand
  example: hand
  help: Says your cards, each with its effect.
  say: '[my|read my|what''s my|what''s in my] hand / [my|what are my] cards / what do i have'
  also: what (am i holding|have i got|do i hold|can i play)
- intent: tokens
  example: tokens
  help: Says everyone's tokens.
  say: '[my|how many] tokens / how many tokens do i have / [what''s the] score'
- intent: turn
  example: whose turn
  help: Says who is to play.
  say: whose turn [is it] / is it my turn
  also: who are we waiting for / whose go [is it] / [who is] turn [is it]
- intent: direction
  example: direction
  help: Says which way play runs.
  say: '[which|what] direction / which way'
- intent: last_plays
  example: last plays
  help: Says the latest play of each player.
  say: last (play|plays|move|moves) / what (happened|was played)
  also: what (is|was|were) last (play|plays|move|moves|card|cards) [played] / recent plays
- intent: status
  example: status
  help: Gives the position in at most 40 characters, for a braille display.
  say: status [line]
  also: braille
- intent: hint
  example: hint
  help: Gives the best move and a reason.
  say: '[give me a] hint / what should i (play|do) / best move'
  also: which card should i play / play best (card|move)
- intent: why
  example: why
  help: Says more about the hint, with the odds.
  say: why
  also: why (that|is that) / explain
- intent: safe_cards
  example: safe cards
  help: Lists the moves that lose nothing.
  say: safe (cards|moves) / what's safe
  also: (which|what) (cards|moves) are safe
- intent: unfinished
  say: play [the]
  which: play
- intent: last_card
  say: last [card]
- intent: leader
  say: who's winning
- intent: next_player
  say: who's next
- intent: discards
  say: what cards have been played
- intent: deck
  say: how many cards are left
- intent: milestone
  say: next milestone
- intent: round
  say: what round is it
- intent: save
  say: save [the game]
- intent: resign
  say: resign / i give up
