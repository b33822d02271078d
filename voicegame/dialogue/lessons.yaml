# The tutorial. A step says something, and then waits for a command (`expect`) or a move (`solve`).
#
#   total, hand, seats   the position, dealt on the real engine; the player moves first
#   draws                the cards that come next, so that every run is the same
#   solve                the right moves, as a card and its choice
#   hint                 said on request
#   done                 said after success
#
# A test checks every number here against the engine, so state numbers in the forms that it
# knows: "queen adds 12", "the total is 22", "five makes 33".

- id: talking
  title: Talking to the game
  basics: true
  steps:
    - say: You play by speaking or typing. Say "total".
      total: 22
      hand: 3H 5H KC
      expect: total
    - say: >-
        You never have to wait for me. Interrupt me now: say "stop". Escape does it too.
        Go ahead, talk right over me, while I keep on going.
      total: 22
      hand: 3H 5H KC
      expect: stop
      done: Good. "Repeat", "hint", "next lesson" and "quit" always work.

- id: turn
  title: The goal and a turn
  basics: true
  steps:
    - say: >-
        The last player with tokens wins. On your turn, you play one card onto a running total.
        Say "hand" to hear your cards.
      total: 0
      hand: 3H 5H 7C
      expect: hand
    - say: A five adds 5. Say "five" to play it.
      total: 0
      hand: 3H 5H 7C
      draws: 6D
      solve: [5H]
      hint: Just name the card.

- id: plain
  title: Plain and court cards
  basics: true
  steps:
    - say: >-
        Three, five, six, seven and eight add their number. Queen adds 12, and king adds 13.
        The total is 10. You hold six, queen, king. Which card makes 22?
      total: 10
      hand: 6D QS KC
      draws: 8H
      solve: [QS]
      hint: The queen adds 12.

- id: special
  title: Nine, jack and four
  basics: true
  steps:
    - say: >-
        Nine changes nothing. Jack skips the next player. Four adds 4 and reverses play.
        You hold all three. Play the card that skips Robin.
      total: 14
      seats: 3
      hand: 9C JD 4S
      draws: 7H
      solve: [JD]
      hint: The jack skips the next player.
    - say: You hold nine, seven, four. Play the card that reverses.
      total: 14
      seats: 3
      hand: 9C 7H 4S
      draws: 3D
      solve: [4S]
      hint: The four reverses play.

- id: choices
  title: Ace, ten and two
  basics: true
  steps:
    - say: >-
        Ace adds 1 or 11. Ten adds or takes 10. Two doubles or halves.
        You hold all three. Say "ace as eleven".
      total: 9
      hand: AS 10H 2C
      draws: 6S
      solve: [AS +11]
      hint: Say "ace", and I will ask for your choice.
    - say: The total is 20. You hold six, ten, two. Which move makes 10?
      total: 20
      hand: 6S 10H 2C
      draws: 8D
      solve: [10H -10, 2C halve]
      hint: Say "ten minus", or "halve it".

- id: hitting
  title: Hitting 33 and 66
  basics: true
  steps:
    - say: >-
        Land exactly on a milestone, 33 or 66, and everyone else loses a token. Queen adds 12, king adds 13.
        The total is 53. You hold seven, queen, king.
      total: 53
      hand: 7D QH KS
      draws: 5C
      solve: [KS]
      hint: Find the card that makes 66.

- id: over
  title: Going over
  basics: true
  steps:
    - say: >-
        Go over 33 or 66, and you lose a token. Plain cards add their number.
        The total is 29. You hold three, six, eight. Stay safe.
      total: 29
      hand: 3C 6H 8S
      draws: QD
      solve: [3C]
      hint: Stay below 33.

- id: ninety-nine
  title: 99 and the end of a round
  basics: true
  steps:
    - say: >-
        Reaching 99 ends the round. Hit it, and the others lose two tokens. Go over, and you do.
        Plain cards add their number. The total is 92. You hold five, seven, eight.
      total: 92
      hand: 5S 7H 8C
      solve: [7H]
      hint: Find the card that makes 99.
      done: That was the basics.

- id: keep-a-nine
  title: Keep a nine
  steps:
    - say: >-
        A nine changes nothing, so keep one as an escape. The total is 64.
        You hold six, nine, king. Stay safe.
      total: 64
      hand: 6C 9H KD
      draws: 5D
      solve: [9H]
      hint: Only one of your cards stays below 66.

- id: land-exactly
  title: Keep aces and tens
  steps:
    - say: >-
        Ace adds 1 or 11, and ten adds or takes 10, so keep them for landing exactly.
        The total is 76. You hold ace, ten, six. Hit a milestone.
      total: 76
      hand: AH 10S 6D
      draws: 3S
      solve: [10S -10]
      hint: You can land on 66 from above.

- id: do-the-sum
  title: Do the sum
  steps:
    - say: >-
        Plain cards add their number, so work out the gap to the next milestone.
        The total is 28. You hold three, five, seven.
      total: 28
      hand: 3D 5C 7S
      draws: KH
      solve: [5C]
      hint: Find the card that makes 33.

- id: buy-time
  title: A jack buys time
  steps:
    - say: >-
        A jack keeps the total and skips a player. Beware: against one opponent, you play again.
        Here there are two. The total is 65. You hold five, jack, queen.
      total: 65
      seats: 3
      hand: 5H JC QD
      draws: 8H
      solve: [JC]
      hint: Only one of your cards stays below 66.

- id: send-it-back
  title: A four sends it back
  steps:
    - say: >-
        A four adds 4 and reverses play. Maya played just before you. The total is 61.
        You hold three, four, eight. Send the pressure back.
      total: 61
      seats: 3
      hand: 3H 4D 8S
      draws: 6C
      solve: [4D]
      hint: The four reverses play.
      done: Now Maya faces that total.

- id: halving
  title: Halving rescues
  steps:
    - say: >-
        A two doubles or halves. Halving rescues a high total, if the result is a safe one.
        The total is 96. You hold two, six, queen.
      total: 96
      hand: 2H 6S QC
      draws: 7D
      solve: [2H halve]
      hint: Bring the total down.

- id: coached-game
  title: A coached game
  steps: []
