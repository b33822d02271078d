# The tutorial's positions. Their words are in each language's lesson.ftl, by id and step number.
#
#   total, hand, seats   the position, dealt on the real engine; the player moves first
#   draws                the cards that come next, so that every run is the same
#   solve                the right moves, as a card and its choice
#   expect               or else the commands that pass the step
#   rules                the rule set that a lesson is about; such a lesson stands alone
#   done                 whether it has words for after success
#
# A test checks every number in the English words against the engine, so state numbers in the
# forms that it knows: "queen adds 12", "the total is 22", "five makes 33".

- id: talking
  basics: true
  steps:
    - {total: 22, hand: 3H 5H KC, expect: [total]}
    - {total: 22, hand: 3H 5H KC, expect: [stop, skip], done: true}

- id: turn
  basics: true
  steps:
    - {total: 0, hand: 3H 5H 7C, expect: [hand]}
    - {total: 0, hand: 3H 5H 7C, draws: 6D, solve: [5H]}

- id: plain
  basics: true
  steps:
    - {total: 10, hand: 6D QS KC, draws: 8H, solve: [QS]}

- id: special
  basics: true
  steps:
    - {total: 14, seats: 3, hand: 9C JD 4S, draws: 7H, solve: [JD]}
    - {total: 14, seats: 3, hand: 9C 7H 4S, draws: 3D, solve: [4S]}

- id: choices
  basics: true
  steps:
    - {total: 9, hand: AS 10H 2C, draws: 6S, solve: [AS +11]}
    - {total: 20, hand: 6S 10H 2C, draws: 8D, solve: [10H -10, 2C halve]}

- id: hitting
  basics: true
  steps:
    - {total: 53, hand: 7D QH KS, draws: 5C, solve: [KS]}

- id: over
  basics: true
  steps:
    - {total: 29, hand: 3C 6H 8S, draws: QD, solve: [3C]}

- id: ninety-nine
  basics: true
  steps:
    - {total: 92, hand: 5S 7H 8C, solve: [7H], done: true}

- id: keep-a-nine
  steps:
    - {total: 64, hand: 6C 9H KD, draws: 5D, solve: [9H]}

- id: land-exactly
  steps:
    - {total: 76, hand: AH 10S 6D, draws: 3S, solve: [10S -10]}

- id: do-the-sum
  steps:
    - {total: 28, hand: 3D 5C 7S, draws: KH, solve: [5C]}

- id: buy-time
  steps:
    - {total: 65, seats: 3, hand: 5H JC QD, draws: 8H, solve: [JC]}

- id: send-it-back
  steps:
    - {total: 61, seats: 3, hand: 3H 4D 8S, draws: 6C, solve: [4D], done: true}

- id: halving
  steps:
    - {total: 96, hand: 2H 6S QC, draws: 7D, solve: [2H halve]}

- id: coached-game
  steps: []

- id: playroom
  rules: playroom
  steps:
    - {total: 56, seats: 3, hand: JH 7C 3S, draws: 5D, solve: [JH]}
    - {total: 96, hand: 2H 6S QC, draws: 7D, solve: [2H], done: true}

- id: classic
  rules: classic
  steps:
    - {total: 40, hand: 6D QS KC, draws: 8H, solve: [KC]}
    - {total: 99, hand: 2H JD 4S, draws: 7H, solve: [4S], done: true}

- id: baazi
  rules: baazi
  steps:
    - {total: 21, hand: JH QS KC, draws: 5D, solve: [QS]}
    - {total: 66, hand: 2H 6S 8C, draws: 7D, solve: [2H halve]}
