### The tutorial. dialogue/scenes/lessons.yaml has each step's position and its answer.
### A step's value is the task. .hint is said on request, .again puts the task in other words,
### and .done follows success. Keep every number and card as it is.

lesson-talking = Talking to the game
lesson-talking-1 = You play by speaking or typing. Say "total".
    .hint = Say "total".
lesson-talking-2 = You never have to wait for me. Interrupt me now: say "stop". Escape does it too. Go ahead, talk right over me, while I keep on going.
    .hint = Say "stop".
    .done = Good. "Repeat", "hint", "next lesson" and "quit" always work.

lesson-turn = The goal and a turn
lesson-turn-1 = The last player with tokens wins. On your turn, you play one card onto a running total. Say "hand" to hear your cards.
    .hint = Say "hand".
lesson-turn-2 = A five adds 5. Say "five" to play it.
    .hint = Just name the card.

lesson-plain = Plain and court cards
lesson-plain-1 = Three, five, six, seven and eight add their number. Queen adds 12, and king adds 13. The total is 10. You hold six, queen, king. Which card makes 22?
    .hint = The queen adds 12.

lesson-special = Nine, jack and four
lesson-special-1 = Nine changes nothing. Jack skips the next player. Four adds 4 and reverses play. You hold all three. Play the card that skips Robin.
    .hint = The jack skips the next player.
lesson-special-2 = You hold nine, seven, four. Play the card that reverses.
    .hint = The four reverses play.

lesson-choices = Ace, ten and two
lesson-choices-1 = Ace adds 1 or 11. Ten adds or takes 10. Two doubles or halves. You hold all three. Say "ace as eleven".
    .hint = Say "ace", and I will ask for your choice.
lesson-choices-2 = The total is 20. You hold six, ten, two. Which move makes 10?
    .hint = Say "ten minus", or "halve it".

lesson-hitting = Hitting 33 and 66
lesson-hitting-1 = Land exactly on a milestone, 33 or 66, and everyone else loses a token. Queen adds 12, king adds 13. The total is 53. You hold seven, queen, king.
    .hint = Find the card that makes 66.

lesson-over = Going over
lesson-over-1 = Go over 33 or 66, and you lose a token. Plain cards add their number. The total is 29. You hold three, six, eight. Stay safe.
    .hint = Stay below 33.

lesson-ninety-nine = 99 and the end of a round
lesson-ninety-nine-1 = Reaching 99 ends the round. Hit it, and the others lose two tokens. Go over, and you do. Plain cards add their number. The total is 92. You hold five, seven, eight.
    .hint = Find the card that makes 99.
    .done = That was the basics.

lesson-keep-a-nine = Keep a nine
lesson-keep-a-nine-1 = A nine changes nothing, so keep one as an escape. The total is 64. You hold six, nine, king. Stay safe.
    .hint = Only one of your cards stays below 66.

lesson-land-exactly = Keep aces and tens
lesson-land-exactly-1 = Ace adds 1 or 11, and ten adds or takes 10, so keep them for landing exactly. The total is 76. You hold ace, ten, six. Hit a milestone.
    .hint = You can land on 66 from above.

lesson-do-the-sum = Do the sum
lesson-do-the-sum-1 = Plain cards add their number, so work out the gap to the next milestone. The total is 28. You hold three, five, seven.
    .hint = Find the card that makes 33.

lesson-buy-time = A jack buys time
lesson-buy-time-1 = A jack keeps the total and skips a player. Beware: against one opponent, you play again. Here there are two. The total is 65. You hold five, jack, queen.
    .hint = Only one of your cards stays below 66.

lesson-send-it-back = A four sends it back
lesson-send-it-back-1 = A four adds 4 and reverses play. Maya played just before you. The total is 61. You hold three, four, eight. Send the pressure back.
    .hint = The four reverses play.
    .done = Now Maya faces that total.

lesson-halving = Halving rescues
lesson-halving-1 = A two doubles or halves. Halving rescues a high total, if the result is a safe one. The total is 96. You hold two, six, queen.
    .hint = Bring the total down.

lesson-coached-game = A coached game
