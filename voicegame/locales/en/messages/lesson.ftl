### The tutorial. dialogue/scenes/lessons.yaml has each step's position and its answer.
### A step's value is the task. .hint is said on request, .again puts the task in other words,
### and .done follows success. Keep every number and card as it is.

lesson-talking = Talking to the game
lesson-talking-1 = You play by speaking or typing. Say "total".
    .again = I answer whatever you ask. Say the word "total" aloud, or type it and press Enter.
    .hint = Say "total".
    .tap = You can always ask how things stand. Tap Total.
    .swipe = You can always ask how things stand. Swipe to Total, and double tap.
    .hint-tap = Tap Total.
    .hint-swipe = Swipe to Total, and double tap.
lesson-talking-2 = You never have to wait for me. Interrupt me now: say "stop". Escape does it too. Go ahead, talk right over me, while I keep on going.
    .again = You can cut me off whenever you like. To try it, say "stop", or press Escape.
    .hint = Say "stop".
    .done = Good. "Repeat", "hint", "next lesson" and "menu" always work.
    .tap = You never have to wait for me. Try it now. Tap Stop.
    .swipe = You never have to wait for me. Try it now. Swipe to Stop, and double tap.
    .hint-tap = Tap Stop.
    .hint-swipe = Swipe to Stop, and double tap.
    .done-touch = Good. Hints and the other lessons are under Table options.

lesson-turn = The goal and a turn
lesson-turn-1 = The last player with tokens wins. On your turn, you play one card onto a running total. Say "hand" to hear your cards.
    .again = You always hold three cards, and they are called your hand. Say "hand", and I will read them.
    .hint = Say "hand".
    .tap = The last player with tokens wins. On your turn, you play one card onto a running total. First hear your cards. Tap Hand.
    .swipe = The last player with tokens wins. On your turn, you play one card onto a running total. First hear your cards. Swipe to Hand, and double tap.
    .hint-tap = Tap Hand.
    .hint-swipe = Swipe to Hand, and double tap.
lesson-turn-2 = A five adds 5. Say "five" to play it.
    .again = To play a card, just name it. You hold a five, so say "five".
    .hint = Just name the card.
    .tap = A five adds 5. Tap the five.
    .swipe = A five adds 5. Swipe to the five, and double tap.
    .hint-tap = Tap the five.
    .hint-swipe = Swipe to the five, and double tap.

lesson-plain = Plain and court cards
lesson-plain-1 = Three, five, six, seven and eight add their number. Queen adds 12, and king adds 13. The total is 10. You hold six, queen, king. Which card makes 22?
    .again = Each card raises the total. The total is 10, and one of your cards makes 22. Name it: six, queen or king.
    .hint = The queen adds 12.

lesson-special = Nine, jack and four
lesson-special-1 = Nine changes nothing. Jack skips the next player. Four adds 4 and reverses play. You hold all three. Play the card that skips Robin.
    .again = Some cards change who plays next. One of yours makes Robin miss a turn. Name it: nine, jack or four.
    .hint = The jack skips the next player.
lesson-special-2 = You hold nine, seven, four. Play the card that reverses.
    .again = One card turns the order of play around, so that it runs the other way. Name it: nine, seven or four.
    .hint = The four reverses play.

lesson-choices = Ace, ten and two
lesson-choices-1 = Ace adds 1 or 11. Ten adds or takes 10. Two doubles or halves. You hold all three. Say "ace as eleven".
    .again = An ace can count as one or as eleven, and you choose which. Say "ace as eleven".
    .hint = Say "ace", and I will ask for your choice.
    .touch = Ace adds 1 or 11. Ten adds or takes 10. Two doubles or halves. You hold all three. Play the ace, and choose 11.
    .hint-touch = Play the ace, and choose 11.
lesson-choices-2 = The total is 20. You hold six, ten, two. Which move makes 10?
    .again = A ten can take points away, and a two can cut the total in half. The total is 20. Say "ten minus", or "halve it".
    .hint = Say "ten minus", or "halve it".
    .hint-touch = Play the ten as minus, or halve with the two.

lesson-hitting = Hitting 33 and 66
lesson-hitting-1 = Land exactly on a milestone, 33 or 66, and everyone else loses a token. Queen adds 12, king adds 13. The total is 53. You hold seven, queen, king. Play the card that hits a milestone.
    .again = You want the total to be a milestone exactly. The total is 53, and one card makes 66. Name it: seven, queen or king.
    .hint = Find the card that makes 66.

lesson-over = Going over
lesson-over-1 = Go over 33 or 66, and you lose a token. Plain cards add their number. The total is 29. You hold three, six, eight. Stay safe.
    .again = Jumping past a milestone costs you a token, so play a small card. The total is 29. Name the card that stays below 33.
    .hint = Stay below 33.

lesson-ninety-nine = 99 and the end of a round
lesson-ninety-nine-1 = Reaching 99 ends the round. Hit it, and the others lose two tokens. Go over, and you do. Plain cards add their number. The total is 92. You hold five, seven, eight. Play the card that wins the round.
    .again = The last milestone counts double. The total is 92, and one card makes 99. Name it: five, seven or eight.
    .hint = Find the card that makes 99.
    .done = That was the basics.

lesson-keep-a-nine = Keep a nine
lesson-keep-a-nine-1 = A nine changes nothing, so keep one as an escape. The total is 64. You hold six, nine, king. Stay safe.
    .again = Close to a milestone, most cards would take you over it. One card leaves the total alone. Name it: six, nine or king.
    .hint = Only one of your cards stays below 66.

lesson-land-exactly = Keep aces and tens
lesson-land-exactly-1 = Ace adds 1 or 11, and ten adds or takes 10, so keep them for landing exactly. The total is 76. You hold ace, ten, six. Hit a milestone.
    .again = You can also hit a milestone by going down to it. The total is 76, and a ten can take points away. Say "ten minus".
    .hint = You can land on 66 from above.

lesson-do-the-sum = Do the sum
lesson-do-the-sum-1 = Plain cards add their number, so work out the gap to the next milestone. The total is 28. You hold three, five, seven. Play the card that hits it.
    .again = Count up from the total to the milestone. The total is 28. Name the card that makes 33: three, five or seven.
    .hint = Find the card that makes 33.

lesson-buy-time = A jack buys time
lesson-buy-time-1 = A jack keeps the total and skips a player. Beware: against one opponent, you play again. Here there are two. The total is 65. You hold five, jack, queen. Play the card that keeps you safe.
    .again = Any card that adds would take you over the milestone. One of yours adds nothing. Name it: five, jack or queen.
    .hint = Only one of your cards stays below 66.

lesson-send-it-back = A four sends it back
lesson-send-it-back-1 = A four adds 4 and reverses play. Maya played just before you. The total is 61. You hold three, four, eight. Send the pressure back.
    .again = Turn the order of play around, and Maya must play on a dangerous total. Name the card that does it: three, four or eight.
    .hint = The four reverses play.
    .done = Now Maya faces that total.

lesson-halving = Halving rescues
lesson-halving-1 = A two doubles or halves. Halving rescues a high total, if the result is a safe one. The total is 96. You hold two, six, queen. Bring the total down.
    .again = Your six and your queen would both go over. Your two can cut the total in half. Say "halve it".
    .hint = Say "halve it".
    .hint-touch = Halve with the two.

lesson-coached-game = A coached game

## A short lesson for each rule set, for someone who knows the game under other rules.

lesson-playroom = Playroom rules
lesson-playroom-1 = Here jack, queen and king each add 10, and the jack still skips. The total is 56. You hold jack, seven, three. Hit a milestone.
    .again = One of your cards lands exactly on the next milestone. Name it: jack, seven or three.
    .hint = Find the card that makes 66.
lesson-playroom-2 = A two gives no choice. It halves an even total of 50 or more, and doubles any other. The total is 96. You hold two, six, queen. Stay safe.
    .again = Your six and your queen would both go over. This total is high and even. Say "two".
    .hint = The two makes 48.
    .done = Near the top, aces and tens go low unasked. And only a rising total scores.

lesson-classic = Classic rules
lesson-classic-1 = Here only going over 99 costs a token. Jack and queen each add 10, and a king jumps to 99. The total is 40. You hold six, queen, king. Put Robin under pressure.
    .again = One of your cards takes the total straight to the top, where most cards would go over. Name it: six, queen or king.
    .hint = Find the card that makes 99.
lesson-classic-2 = Now it is you at the top. Ten goes down, nine changes nothing, and four only reverses. The total is 99. You hold two, jack, four. Stay safe.
    .again = Any card that adds would take you over. One of yours adds nothing. Name it: two, jack or four.
    .hint = The four keeps the total as it is.
    .done = So save your fours, nines, tens and kings.

lesson-baazi = Baazi rules
lesson-baazi-1 = Here a jack only skips. Queen adds 12, and king adds 13. The total is 21. You hold jack, queen, king. Hit a milestone.
    .again = One of your cards lands exactly on the first milestone. Name it: jack, queen or king.
    .hint = Find the card that makes 33.
lesson-baazi-2 = A two doubles or halves, as you choose, and coming down onto a milestone scores. The total is 66. You hold two, six, eight. Hit a milestone.
    .again = Your two can cut the total in half, onto the milestone below. Say "halve it".
    .hint = Find the move that makes 33.
