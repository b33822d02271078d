# The commands of a game. These files feed the parser, the recognizers, the help and the manual.
#
#   intent          its name in voicegame/language/intents.py. Leave it as it is, along with
#                   details (the fields of its type in details.py) and unsure.
#   example, help   what the help and the manual show. Only the English manual uses `help`.
#   say             listened for, and understood. Keep these few, and unlike one another in sound.
#   also            understood exactly, typed or transcribed.
#   like            examples for near matches. A sentence gets the meaning of the example that it
#                   clearly resembles most. Write many, with varied words in their natural order.
#   turns_on, turns_off   the thing's names, which `switching` in words.yaml makes into sentences.
#
# A new line or / separates templates. (a|b) is a choice and [a] is optional. Slots are:
#
#   {rank} {suit} {position} {ten_way} {two_way} {level} {rule_set} and `lists`, from words.yaml
#   {2..5} a number in that range; {tokens} 3, 6, 9 or 12; {number} any number
#   {name} a name, which is not made of the game's own words; {text} anything, exactly as typed
#
# Fillers and synonyms belong in words.yaml. Where two entries have the same sentence once the
# fillers are gone, the first wins. Whatever cannot be taken back is asked about when it comes from
# `like` or is marked `unsure`, so put a sentence in `say` or `also` only if it can mean nothing else.

# Moves are read from their parts (`move` in words.yaml), so `say` only lists what to listen for.
- intent: move
  example: play the five of hearts
  help: the rank alone is enough.
  say: |
    [play [the]] {rank} [of {suit}] / (the|play a|play my) {rank} / of {suit} / put down the {rank}
  like: |
    (i had better|id better|better|time to|i have to|i must|i need to|i shall) play {rank}
    (go|go on|here is|here comes|here goes|have|take|send|give him) {rank}
    {rank} (it is|will do|there you go|goes down|go)
    play {rank} (on|on the pile|this turn|this go|this time|here|first|next|for this 1)
    play (this|that|another|other) {rank}
    (skip {name}|skip him|skip them|reverse it|pass|stay) with {rank}
    play {rank} (to|and) (skip|reverse|pass|stay) [him|{name}]
    (move|choice|pick) is {rank} / i am playing {rank} / i (choose|pick|fancy) {rank}
    it has to be {rank} / do {rank}
    play {rank} and (halve|double|minus|plus) [it|total] / play {rank} to (make|get to|hit) 99
    (halve|double) [it|total] with {rank}
    count {rank} as (1|{number}) / make {rank} [count as|worth] (1|{number})
    (bring it down|go down|go up) [by] {rank} / {rank} 1
    play it safe with {rank} / card is {rank} / (halve|double|minus) it
    (right|fine|yes|ok then|here we go) {rank} / {rank} (for me|it has to be|next|this time|should do it)
    (down goes|out goes|in goes|on goes|how about we play|i reckon) {rank}
    (risk|sacrifice|spend|offload|lose|lead|lead with|open with|start with|finish with) {rank}
    (i have decided on|i am going for|i will settle for|hit them with|hit {name} with) {rank}
    {rank} (to|and|for) (skip|reverse|pass|stay put|keep it same) / {rank} (taking|take) it (down|up)
    turn it around with {rank} / (split|chop|cut) it [with {rank}]
    {rank} (played|i suppose) / {rank} is (card|choice|move|1) / go back {rank}
    it will have to be {rank}
    (got to be|has to be|must be|nothing for it but|red|black|lucky) {rank} [play it] / {rank} final answer
    let {rank} be (1|{number}) / {rank} so {name} misses (go|turn)
    (first|second|third|middle|last) (1|card) you (said|read|mentioned) / first of those
    (whatever|whichever card) (makes|gets|hits) 99 / send it back with {rank} / i will (have|take|do) {rank}
    (see|that will be|think play) {rank} / {rank} call it (1|{number})
    (have|take) (first|second|third|middle) card
    (i am happy with|it is|give it|stick with|settle for) {rank} / {rank} (from me|is play)
    get {rank} out of way / hold it with {rank} / {rank} keep it same
    have {rank} out / it is going to be {rank} / {rank} will do nicely
    {rank} is going (on|down) / give {rank} go / {rank} for full {number}
    (i will have|make it|go for) {number} / {rank} (that|which) (should|will) (do it|land on it|make 99|keep me safe)
    {rank} (so|and) {name} (loses|misses) (go|turn) / no choice {rank} / {rank} it is all i have
- intent: move
  example: play ace as eleven
  help: or "ten minus", or "halve it".
  say: |
    [play [the]] ace [of {suit}] [as|plus] (one|eleven)
    [play [the]] ten [of {suit}] [as] {ten_way} [ten]
    [play [the]] two [of {suit}] [as|and] {two_way} [it]
    [as|plus] (one|eleven) / [as] {ten_way} [ten] / {two_way} [it|the total]
- intent: move
  example: first card
  say: "[play [the]] (first|second|third|fourth|fifth|middle) card / play the last card / play the (skip|reverse) card"
- intent: move
  example: make thirty three
  say: make {0..99}
- intent: move
  # Totals said aloud. Without these, "ninety-nine" would be heard as the nine.
  say: "{20..90,10} / thirty three / sixty six / ninety nine"
- intent: what_if
  example: what if I play the king
  help: plays nothing.
  say: (what if i play|should i play|can i play) [the] {rank} / what (if|about) [the] {rank}
  like: |
    (what if|suppose|say|imagine|if) i (play|played) {rank} [what happens|then what|what is total|where does that leave us]
    what (would|will) {rank} (make|make it|give me|do to total|get me|bring it to|come to|take it to|do here|do)
    what (happens|would happen|would i get|do i get|would total be|will it be) (if i play|with|after) {rank}
    (is|would) {rank} [be] (safe|ok to play|good idea|good move|risky|bad|wise|any good) [here]
    is it safe to play {rank}
    (would|will|does) {rank} (bust me|go over|put me over|take me over|hit 99|cost me tokens|work here)
    (would|will|do) i (bust|go over|lose tokens) (with|if i play) {rank}
    where (would|does) {rank} (take|put|leave) (us|me|it)
    how about {rank} / i am thinking (of|about) [playing] {rank} / i wonder (about|if) {rank}
    (check|preview) {rank}
    what (if i|would happen if i|happens if i) (halve|double|minus) [it|total]
    what (if i play|about|would happen with) (first|second|third|middle) card
    (would|could|can) i (get away with|survive|afford|risk|safely play) {rank} / {rank} (would make|gives|makes) what
    how (much|high) would it be (with|after) {rank} / what (would|does) {rank} (leave|put) (it|us|total) (at|on)
    (do you think|is it worth|is it better|would it be wise) [to] play {rank} / is {rank} too (much|high|risky)
    (should|shall) i (go with|keep|save|double|halve) {rank} / (if|supposing) i went with {rank} / hypothetically {rank}
    is {rank} going to (bust me|take me over|cost me|be safe) / (what|where) do i end up [on] with {rank}
    (does|will) {rank} take (it|us|me) (past|over|beyond) 99 / wondering about {rank} / if i did {rank}
    is {rank} [any] (good|use|fine) [here] / can i play {rank} without (busting|going over|losing tokens)
    how high would {rank} take it
    what is {rank} going to (make|do|give) [it] / is {rank} too (many|big) / how does {rank} look
    {rank} takes (it|us) (to what|where) / any (harm|risk|danger) in playing {rank}
    what total does {rank} (give|make)
    is {rank} [ok here] / how would {rank} work out / (wondering|thinking) about {rank}
    would [playing] {rank} be mistake
    say i go with {rank}
    (would|will|does) (double|halve|minus) (bust me|be safe|take me over|help) / what (would|does) (double|halve|minus) (give|make)
    (can|could) i (make|hit|get to|reach) {number} [with anything|from here] / is there way to (make|hit) {number}
    work out {rank} / what is total with {rank} on [it|top]
    who (gets|would be|would get|is) skipped (if i play|with|by) {rank} / who (goes|plays|is) next if i play {rank}
- intent: negated
  say: (don't play|do not play|not) [the] {rank}
  like: |
    (do not|not) (want to|going to) play {rank} / [i am] (saving|keeping|holding) {rank} [for later]
    (keep|save|hold|hang on to|hold on to|leave) {rank} [for later|back]
    anything (but|except) {rank} / rather not play {rank}
    (hanging|holding) on to {rank} / do not (play|put down|use) (that|it|anything) [yet]
    i not (tell|ask) you to play [anything] / do not (waste|touch|spend) {rank}
    leave {rank} (where it is|alone|in hand)
    i not want to play yet
    hold off on {rank}
- intent: correct
  example: wrong
  help: offers to take back a misheard play.
  say: wrong / wrong card / that's wrong / no wait / (i said|no|no the) {rank} / no {1..11,10}
  also: |
    oops / whoops / mistake / [no] not that [one|card] / i did not say that
    no that is wrong
  like: |
    [no] that is not (what i said|what i meant|what i wanted|card i wanted|right card)
    you (misheard|misunderstood) [me]
    you (played|picked|got|heard) wrong [card|1] / that (is|was) wrong (card|1)
    i did not (mean|want) (that|to play that)
    [no|wrong card] i (said|meant|wanted|asked for) {rank} [not {rank}] / i meant to play {rank}
    it should have been {rank}
    that is not (card|1) i (said|asked for|picked|chose) / i not (ask for|choose|pick|say) {rank}
    you (got|heard) (me|that|it) wrong / no no i (said|wanted|meant) {rank} / i was (saying|trying to play) {rank}
    that (should have been|was meant to be|was supposed to be) {rank} / that is not right / {rank} i said
    [no] it is {rank} i want / [no] no that is wrong / i not said that / that was not (1|card|it)
    why did you play that
    i was after {rank} / that is not (what i played|mine|it) / i not (pick|ask for|choose|want) that
    it should be {rank} / that is mistake
    no that is not it
- intent: last_card
  say: last [card]
- intent: unfinished
  details: {only_the_verb: true}
  say: play [the]
  also: |
    play card
- intent: unfinished
  say: don't [play] / what if [i [play]] / make
  also: do not [play] / (should|can) i [play] / i (said|play)
- intent: pass
  example: pass
  help: offers a card that changes nothing.
  say: pass
  also: i pass / (skip|pass) [this] (turn|go)
  like: |
    pass this (time|1) / can i (pass|skip turn) / i do not want to play (anything|card)
    miss (turn|go)
    (sit|skip) this turn out / i will pass on this (1|go|turn) / no move
    pass this round
- intent: undo
  example: undo
  help: against bots.
  say: undo / take (it|that) back
  also: |
    undo (that|it|move|last move|last play|that move|last card)
    take back [move|last move|that move]
  like: |
    can i (undo [that]|take that back|have that back|redo that|change move|try that move again)
    (rewind|go back|back up) [1] (move|turn)
    (reverse|cancel|revert|retract) (last|that) (move|play) / i changed mind
    (put|take|give) that card back / i made mistake / redo [last] (move|turn)
    (go back on|take back|scrap|reverse) [last] (move|play|card|go) / (do over|mulligan|rewind) / (have|get) (that|last) (go|turn|move) again
    i should not have (played|done) that / (i would like|can i have|give) (card|{rank}) back / pretend i not play that
    have that (1|card) back / change [last] (move|card)
    (another|1 more) (go|try) at that / put [that] card back in hand / step back 1 move
    that move back / (retake|unplay|un play|replay) (that|it|move)
    put it back
    take (turn|move) again
- intent: total
  example: total
  say: "[what's the|what is the] total"
  also: t / count / total {number}
  like: |
    what is [running] (total|count|pile|number|sum) [at|on|up to]
    how (much|high) is (total|pile|it) / total is how much / where is total [at]
    (what are we|where are we|what is it) (at|on|up to) / what number are we (on|at)
    what does it (come|plus up) to / what is it come to
    (read|say|repeat|check|remind me of|i forgot|i missed|what was) total / running total
    total again / how much is on (table|pile) / what does total stand at
    what (have we got to|are we up to|have we reached|is tally|is it standing at|is it sitting at|does that make)
    how (high are we|high has it got|many are we on|big is total|many points on table) / where (are we at|is it|has total got to)
    (what is|read) (running score|running count|figure|pile total|pot|stack) / (lost track of|lost) (total|count) / number / sum / tally
    what does (that|it) (bring|take) (it|us) to
    what is total after that / how much is in middle / what (did|does|is) that make [it] / total is [what]
    where does count stand
    what total [did you say] / how (many|much) is that
    how much / how big is pile
    what is it reached / what (we are|it is) (on|at|up to)
    say how much it is
    how much is there / what is (total|count) (looking like|gone to|got to|come to)
    did you say {number} [or {number}] / is (it|total) [still] {number} / was that {number}
    what am i plus (to|on to) / has total (changed|moved|gone up)
- intent: hand
  example: hand
  say: |
    [my|read my|what's my|what's in my] hand / [my|read my|what are my] cards / what do i have
    what have i got
  also: what (am i holding|do i hold|can i play)
  like: |
    (what|which) cards (do i have|have i got|am i holding|are in hand|i have|i am having|are mine|did i get|was i dealt|can i play) [left]
    (read|read out|list|say|repeat|check|go through|remind me of|i forgot|name|hear|describe) (cards|hand)
    (cards|hand) again / what i have / what i am holding
    what have i got (left|in hand|to play)
    (do i have|have i got|am i holding|have i) [any|still] {rank} [in hand|left]
    how many {rank} do i have / is there {rank} in hand
    what is (first|second|third|middle) card [in hand] / (what|which) is (highest|lowest) [card] [i have|in hand]
    what suit is {rank} / do i have any (hearts|spades|clubs|diamonds)
    what am i (working|playing) with
    have i {rank} / which all cards i am having / got this {rank}
    (go through|run through|go over|read|read off|call out) (cards|hand) [once more|1 more time|again] / what have you (dealt|given) me
    what (are|were) [3] cards [again] / what is (left in|there in) hand / what (do i have|is there) to (choose from|work with|play with)
    (what|which) cards do i (hold|have to play) / (list|remind me) what i (have|am holding) / (see|look at|know) (cards|hand) / i not remember cards
    (any|got any|do i have any) ({rank}|picture cards|face cards|special cards) / which card is (first|third|in middle)
    what (else|other cards) (have i got|do i have)
    what did you deal me / run cards by me / what suits are cards
    read cards out [slowly]
    what cards am i sitting on / what are those cards / all cards
    have i (anything|card) that (minus|skips|reverses|goes down|halves)
    (what|which) 3 (have i got|do i have) / i have {rank} and what else
    how many cards (do i have|am i holding)
- intent: tokens
  example: tokens
  say: "[my|how many] tokens / how many tokens do i have / [what's the] score"
  also: what are my tokens
  like: |
    how many tokens [do i have|have i got|does everyone have|do we have|are|has everybody got|do they have|do bots have|i have] [left]
    how many tokens (does {name} have|has {name} got|is {name} on) [left]
    {name} has how many tokens / what is {name} got in tokens / {name} tokens
    tokens (count|left|check|situation|for everyone|total)
    (read|check|what is|count|everyone) (tokens|scores) / scores / scoreboard
    how many (have i|do i have|does {name} have) left / am i on last tokens / how are tokens looking
    who has how many tokens / how many points do i have / how many tokens have i lost
    how (is|are) (we|everyone|i) [doing] (for|on) tokens / (what are|read out) (everyones|our|everybodys) tokens / who is on what
    how many tokens (each|to go|before i am out|am i on|am i down to|remain) / (am i|is {name}) (nearly|almost) out [of tokens]
    what is (tokens|score) (like|standing|between us) / where do tokens stand / do i have (many|any|enough) tokens left / points
    what is (everyone|{name}) on
    what (is|has) everyone got left
    how many more can i lose / did i lose tokens / what is tokens count / how many does {name} have
    what are tokens counts
    what are we all on
    am i [running] low on tokens
    am i on last life
    what is {name} (score|tokens|tokens count) / how many tokens (did|has) {name} (lose|lost) / how is {name} (doing|off) for tokens
    how close am i to (being knocked out|going out|losing) / is anyone (nearly out|on last tokens)
    how many tokens did (that|it) cost [me] / what did that cost me
- intent: leader
  example: who's winning
  say: who's winning / who is (ahead|in the lead)
  like: |
    who is (leading|losing|behind|on top|in front|last|doing best|in first place)
    am i (winning|losing|ahead|behind|in lead|in front)
    who has (most|fewest|least|more) tokens / is {name} (winning|ahead|beating me) / how am i doing
    who is (closest|about) to (going out|losing|winning) / leader
    who is (doing better|doing worst|out in front|nearly out|in trouble|top) / who (leads|has lead|has upper hand)
    am i (beating|ahead of|behind) ({name}|bots|him) / (am i|are we) (doing well|doing ok|level|tied) / which of us is (winning|ahead)
    who is (coming|running) (last|first|second) / who is winning so far
    who has most left / am i (last|first)
    winning
    who won [game] / did i win [game] / who is winner / is game (over|finished) / have i won
    have i (caught up with|overtaken) {name} / how far (ahead|behind) am i
    what (place|position) am i in
- intent: turn
  example: whose turn
  say: whose turn [is it] / is it my turn
  also: whose go [is it] / [who is] turn [is it]
  like: |
    who (are we waiting for|is up|is to play|has to play|is on|plays|goes|should play|turn is it|starts|goes first)
    whose (move|chance|play) [is it]
    is it (me|go|move|mine|{name} turn|me to play) [yet] / am i up / (do|can|should) i (go|play) yet
    are you waiting for me / me to play / is turn mine
    (is it|am i) (on me|to me|down to me|time for me|time to play|supposed to play|meant to go) / (is it|has it come) (back|round) to me
    who (needs to|is supposed to|is meant to|is about to) (play|go|move) / who is (holding us up|taking so long|thinking) / turn / has {name} (gone|played) yet
    is it me or {name}
    has {name} had (his|her) (turn|go)
    who is it / was that turn
    who is going / am i holding (things|you|us) up / is {name} still (thinking|playing his turn)
    me again / is it me again / why is it turn again / when is [next] turn / who is playing at moment
- intent: next_player
  example: who's next
  say: who's next / who is after me
  like: |
    who (goes|plays|comes|is|is up|is playing) (next|after me|after {name}|after that|after this)
    [who is] next player / whose (turn|go) is (next|after mine)
    who follows me / am i next / who would (i|jack) skip / who gets skipped / who is on (left|right)
    who (is it|does it go to|gets it|do i pass to) (next|after me) / who is (following me|next in line|next to play|on deck) / is {name} (next|after me)
    who (plays|goes) (when|once) i (am done|have played|have been)
    who do i play (into|to|before)
    when do i (play|go) (next|again) / how many (turns|players) (until|before) (me|mine)
    who am i (passing|handing) [it] to
- intent: direction
  example: direction
  say: "[which|what] direction / which way"
  like: |
    which (way|direction) (are we going|is play going|is it going|does play go|are we playing) [round]
    what is [turn|playing] (order|direction) [of play]
    (are we going|is it|is play) (clockwise|anticlockwise|counterclockwise|backwards|reversed|in reverse)
    (has|did|is) (order|direction|play) [been] (reversed|changed) / order
    (are we|is it) going (left|right|forwards|other way|same way|round other way) / which way (round|around) / what order (do we play in|are we in)
    did (it|someone|direction|we) (reverse|flip|switch direction|change direction)
    did (that|{rank}) (turn us around|reverse it|change direction) / are we still going (same way|clockwise)
- intent: last_plays
  example: last plays
  help: or "what did Robin play".
  say: last (play|plays|move|moves) / what (happened|was played)
  also: |
    what (is|was|were) last (play|plays|move|moves|card|cards) [played] / recent plays
    last card played
    what did {name} (play|do|put down) / what has {name} played
  like: |
    what (did|has) (he|she|they|you|bots|i|{name}|everyone|last player) (play|played|do) [last|last time|last turn]
    {name} played what
    (what|which) card (did {name} play|was played last|was that|went down|is on top|did he play|did i play)
    what (was|is) {name} [last] (move|card|play)
    who played (that|last|{rank}|what) / did ({name}|he|someone) play {rank} / i played {rank}
    what (were|are) last (few|{number}) (moves|cards|plays)
    i missed ({name}|that|last|his) (move|card|turn) [what was it] / what did i miss
    (recap|repeat|read) last (move|moves|turn) / [what is] top card [on pile]
    what has (happened|been happening) [since last turn]
    who (lost tokens|went over|hit 99)
    previous (move|play|card)
    what (went down|got played|was put down|came before|was that card|was previous card) / what was last (thing|1) played / who went last
    (run|go) through last (few moves|round of plays|plays) / (remind me|say again) what ({name}|he|bots|i) played / what did bots put down
    what (did that|was it) do
    what (is|has) been played last
    what (is|has) {name} (done|played) / what did {name} go (with|for)
    what did (others|other players) (play|do) / catch me up on last few (cards|moves)
    what was card before (that|mine)
    last {number} (plays|moves|cards) / i not hear what {name} played / what did {name} have
    played
    who played
    did ({name}|he|someone) (double|halve|reverse|skip|minus|go over|bust|hit 99) [it|me] / who (reversed|skipped|double|halve|changed) (it|me|direction)
    who (won|lost|ended) (that|last) round
    was (that|it) {rank} [{name} played]
- intent: discards
  example: what cards have been played
  say: what cards have been played / discards
  also: |
    how many {rank} have been played
    what is been discarded
  like: |
    (what|which) [cards] (have|has) [already] (been played|gone|been used|come out) [so far|this round]
    (read|what is in|list) (discard pile|discards) / discard pile / cards played so far
    how many {rank} (have gone|are gone|are out|have been used|are left|were played|have come up|are still in deck)
    (have|has|are) [any|all] {rank} (been played|been used|gone|come out) [yet]
    any {rank} (played|left|gone) [yet] / which cards are (gone|out)
    how many cards have been played / count cards
    what is been played [so far] [this round]
    (what|which) [cards] (have we|has everyone) (had|seen|played|used) [so far] / (what is|which cards are) in (pile|discards) / (go through|read out) (pile|played cards)
    (are|is) there any {rank} (left|to come|out there) / how many {rank} (have we seen|so far|gone|remain|to come) / have we (seen|had) [any] {rank}
    what is gone [this round]
    what (is|has) been (discarded|thrown away)
    has (anyone|{name}) played {rank} [yet]
    which cards have been put down
    what is been played already
- intent: deck
  example: cards left
  say: cards left / how many cards are left [in the deck]
  like: |
    how many [cards] [are] [left|remaining] (in deck|in draw pile|to draw|in pack|in stock)
    how (big|thick) is (deck|draw pile) / deck [size|count] / draw pile
    cards (remaining|left in deck) / is deck (empty|running out|nearly finished|low)
    what is left in deck / when do we (reshuffle|run out of cards) / how many cards remain
    how (much|many) (of|is left of|are in) (deck|pack) / (size of|cards in) (deck|pack) / are we (running out of|low on|near end of) (cards|deck)
    (will|is) deck (run|running) out [soon]
    how is deck (looking|doing) / how many cards to go
- intent: milestone
  example: next milestone
  say: "[what's the] next milestone / how far to the next milestone"
  also: how (far|many|much) to {number}
  like: |
    how (far|close|near) [are we|am i|is it|is total] [to|from|off] (99|milestone|next milestone|going over|busting|limit)
    distance to (99|milestone)
    how (many|much) [more|points] (to|until|for|before) (99|milestone|next milestone|i bust|i go over)
    how much (room|space|headroom) [is there|have i got|is left|do i have]
    (what|how much|how many) do i need [to hit|to get to|for|to make] (99|milestone)
    (what|which|where) is next (milestone|target|danger number)
    are we (near|close to|past) (99|milestone)
    what (number|milestone) (is coming up|am i aiming for|is next)
    how much can i (plus|add safely) / how far (away|off|to go) / what is gap to 99
    have we (passed|reached|gone past|hit) 99
    how (many|much) (short of|away from|under|shy of) 99 [are we] / how long (until|before) 99 / what (gets|takes) (us|me|it) to 99 / what is left (to|before) 99
    what (are we|am i) (heading|aiming|going) for / (next|nearest) (target|threshold|limit) / how much (leeway|margin|wiggle room|can it go up) / is 99 (close|coming up)
    milestone
    what milestone is (coming up|next|ahead)
    what number am i trying to (hit|reach|get) / are we (over|under) 99 [yet]
    what is most i can (plus|play) / how much (before|until) we go over
    what is next number to (aim for|hit)
- intent: round
  example: what round is it
  say: what round is it
  like: |
    (what|which) round [is this|are we on|are we in|is going on] / round [number]
    how many rounds (have we played|so far|has it been) / is this (first|new|second) round
    (which|what) (number round|round number|round have we reached|round are we playing|round are we up to) / how many rounds (in are we|have there been|have gone)
    is this round {number}
    is (this|it) round {number} or {number}
- intent: status
  example: status
  help: one line, for a braille display.
  say: status [line]
  also: braille
  like: |
    where do (things|we|i) stand
    what is (situation|state of play|position|going on|happening|status) [in game] / catch me up
    (recap|summary|update|overview|rundown) [of game]
    how (are things|is game) (going|looking) / bring me up to (date|speed) / fill me in
    sum (it|things) up / game (status|state) / where were we / i lost track / everything
    (give|read) (full picture|lowdown|state of game|whole situation|quick summary|position) / how (do things stand|does it stand|is it going|is it looking)
    (remind me where|where) (we are|things are|we stand) [in game] / what is (latest|story|up) / (status|situation) (report|update|check)
    (whole|big|overall) picture
    where is game at
    where we are at
    (run|go) through everything / read [out] everything
- intent: hint
  example: hint
  say: "[give me a] hint / what should i (play|do) / best move"
  also: |
    which card should i play
    what would you do
    (pick|choose) one
  like: |
    (any|some|i need|can i have|got any) (hint|advice|suggestion|ideas|clue) / advice
    suggest [me] [move|card|something]
    what do you (suggest|think|recommend|reckon) [i should play]
    help me (pick|choose|decide) [card] / help with this (move|turn)
    (what|which) [card|1] is best [move|card|play|option|to play] [here]
    what is (good|smart|right) (move|card|play) / define good move
    what would you (play|do) [here] / (which|what) [card|1] (should|shall|do) i (play|pick|go with)
    (pick|choose|you choose|you pick) [card|1] / i do not know (what|which card) to play
    what to play / i am stuck any advice / advise me
    (i could use|could do with|how about|throw me|drop me|need) (hint|tip|pointer|nudge|hand here) / (tip|pointer) for this (move|turn|hand)
    what (would be|is) (best|smart|sensible|clever|wise|right) [thing] [to do|to play|play|move] / which (1|card) (would you pick|do you suggest|would you go for|should go)
    (not sure|not decide|no idea) (what|which card|which 1) to (play|pick) / what (shall|do) i put down / (choose|decide) for me / help me with (hand|cards|move)
    which (1|card) is (best|better)
    clue
    which would you go for / [i am stuck] what do i play / point me in right direction
    which (1|card) should i (get rid of|throw|lose) / what would you do (in shoes|in place|if you were me)
    what (suggest|recommend|advise) / any clue
    [some] help (choosing|picking|deciding) / what would good player do
    what to do
    which (card|1)
- intent: hint
  details: {offer_the_move: true}
  also: play best [card|move|one] / play (whatever|what) you (think is best|suggest) / you play for me
  like: |
    (play|go with|do|pick) (whatever|whichever|what|1|card) (you think|you like|you want|you suggested|you recommend|is best|you said)
    (play|go with|follow|take) (hint|advice|suggested card|recommended card) / play (anything|any card|whatever|something|random card)
    (make|do) best move / play (this turn|this 1|card) on behalf / you (play|take) (turn|this turn)
- intent: why
  example: why
  help: explains the hint.
  say: why
  also: why (that|is that) / explain
  like: |
    why (that|this) (card|1|move) / why do you (suggest|say|think) that
    why is that (best|good|better) [move]
    explain (hint|why|that move|your reasoning|that suggestion)
    how come / what is (reason|reasoning|logic|odds|chances)
    why (should|would) i (play|do) (that|{rank}) / why [not] {rank} / what makes that best
    what is (thinking|idea|point) behind (that|it) / why (did you|would you) (pick|choose|suggest) (that|it|{rank}) / (justify|explain) that (choice|advice|hint) / what for / how so / reason
    what makes you (say|think) that
    why should i
    but why / why that 1 and not {rank}
    why not other (card|1)
- intent: safe_cards
  example: safe cards
  say: safe (cards|moves) / what's safe
  also: (which|what) (cards|moves) are safe
  like: |
    [do i have|are there|is there] (any|anything) safe [cards|moves|to play]
    (what|which) [card|1] is (safe|safest) [to play] / define safe (card|move) / am i safe
    safe options
    (what|which cards) can i play (safely|without going over|without busting|without losing tokens)
    (which|what) [cards|of these] (will|will not|would|do not) (bust me|go over|cost me tokens|lose tokens)
    which cards are (risky|dangerous) / can i avoid (going over|busting|losing tokens)
    am i going to (bust|go over) / what keeps me (under 99|safe) / am i in (danger|trouble)
    (what|which) (can i play|is there|moves are there) that (is safe|not lose|not go over|not bust|not cost me) / what can i get away with / (is there|have i) safe (move|card|way out|option)
    (are|is) (all|any) cards (safe|risky) / (which|what) (cards|1) should i avoid / (will|do) (all|any) cards (bust|go over) / how (do|can) i (stay safe|stay under|avoid losing tokens)
    which (1|1 is|cards) (not|will not) (take|put|send) me over
    safe (1s|ones)
    what (will not|not) take (it|me|us) over
    am i (stuck|trapped|cornered|doomed)
    (will i|am i going to) lose tokens (whatever i do|anyway|no matter what)
- intent: save
  example: save the game
  say: save [the game]
  like: |
    save (this|it|progress|place|our game) [for later] / (is|has) (game|it) [been] saved
    keep this game for later / make sure it is saved
    save (where we are|where i am|what we have|things|now) / (store|remember|bookmark) (this game|place|progress) / do not lose (game|progress)
    save and come back [later]
- intent: resign
  example: I give up
  help: offers to resign.
  say: i give up / resign
  like: |
    i (resign|surrender|concede|forfeit) [game]
    (forfeit|concede|surrender|abandon|give up) [this game] / you win / throw in towel
    i not win this / i admit defeat
    i (forfeit|resign|concede|fold|yield|throw in towel|am beaten) / (you|bots|{name}) can have (this 1|win|game) / count (it|this) as loss / white flag / i give in
    i am giving up
