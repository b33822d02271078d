# Causes, comparisons, narrow questions and small talk. game.yaml explains the fields.

- intent: cause
  details: {of: own_loss}
  example: why did I lose a token
  say: why did i lose a token
  like: |
    (why|how) did i (lose|drop|get docked) [2|that|another] tokens / why (have i|am i) (lost|losing|down) tokens
    what (made me lose|cost me|did i do to lose) [that] tokens / why did (that|it|{rank}) cost me [tokens]
    where did [that] tokens go / how come i (lost|lose|am down) (tokens|1|2) / why (did you take|do i have fewer) tokens
    why (am i|have i) (down to|on|only got|got) {number} [tokens] / what did i lose (tokens|that|1) for
    why do i (lose|pay|get punished) [tokens] [for that] / i lost tokens why / why did i lose (1|2|that)
    why (did i go|am i) (over|bust|out) / what did i do wrong there / why was i (penalised|penalized|punished)
    why should i lose [tokens|1] / what was that (penalty|tokens) for
- intent: drawn
  example: what did I draw
  say: what did i draw
  like: |
    what [card] did i (draw|pick up|get|pull) [last|this time|there|after that] / (which|what) [card] have i (picked up|drawn|pulled)
    what (is|was) (new card|new 1|card i drew|card i picked up|1 i drew|replacement|draw) [again] / what was (that|last) card i (picked up|drew|got)
    did i (get|draw|pick up) (anything good|good card|new card|anything) / new card / what came in / i (drew|picked up) what / last draw
    what did you (give|deal) me (in its place|instead|after that) / i missed (what i drew|new card)
- intent: compare
  example: what would each make
  help: or "king or five".
  say: what would each make
  like: |
    {rank} or {rank} / compare [cards|{rank} and {rank}|options|them] / {rank} (versus|vs) {rank}
    what (would|does|will|do) (each|they|all|both|every) [card|1|of them|of cards|of those] (make|give|come to|do to total|take it to|bring it to) [it]
    where (would|does) each [card|1] (take|put|leave) (us|it|me) / (totals|results|outcomes) [for|of] (each|all) [cards]
    what is difference between {rank} and {rank} / (run through|read|list|what are) (possible totals|possible moves|moves|outcomes)
    what (totals|numbers) can i (make|get to|reach) / what (would|do) {rank} and {rank} (make|give) / what can i make
- intent: cause
  details: {of: other_loss}
  like: |
    (why|how) did ({name}|he|she|they|bots) (lose|drop) (tokens|1|2|that) / why (has|is) ({name}|he) (lost|down|losing) tokens
    what (cost|happened to) ({name}|him) [tokens] / how come ({name}|he|they) lost (tokens|1) / why is ({name}|he) out
    what did ({name}|he) lose (tokens|that|1) for / why did everyone [else] lose tokens
- intent: cause
  details: {of: skip}
  like: |
    why (was i|did i get|have i been|was {name}|was he) skipped / why did (you|it|he|{name}) skip (me|turn|him|{name})
    was i skipped / who (skipped me|got skipped|was skipped) / (what happened to|why did i miss|where did) turn [go]
    why (did|does) ({name}|he) (go|play|get to go|get to play) (twice|again|2 times) / why (is it|am i) [turn|playing] again
    how come (it is me again|it is turn again|he went twice|i not get turn) / why not i get (turn|go)
- intent: cause
  details: {of: total}
  like: |
    (why|how) did (total|it|number) (jump|drop|change|go up|go down|get so high|get there|get to {number}|fall|shoot up)
    (why|how come) (is it|is total|are we) [so|at|on|only|already|still] (high|low|{number}) / how did we get (there|to {number})
    where did {number} come from / why (did not|not) total (change|move) / why is total (same|different) / how is (that|it) {number}
- intent: cause
  details: {of: round}
  like: |
    why (is it|is total|are we|did it go) (back to|back at|at) 0 / why did (round end|it reset|total reset|we start again)
    why (do i have|have i got|did i get) (new|different) (cards|hand) / (where did|what happened to) cards [go] / why did cards change
    why (is it|is this|are we in) new round / what ended round / why (are we starting|did it start) (again|over)
- intent: cause
  like: |
    why did that happen / what (was|is) that [all] about / what happened there / how did that happen / what caused that
- intent: compare
  details: {advise: true}
  like: |
    [which is better] {rank} or {rank} which is (better|best|safer) / which is (better|best|safer) {rank} or {rank}
    (should|shall|do) i (play|go with) {rank} or {rank} / is {rank} better than {rank} / is it better to play {rank} or {rank}
    (is it better to|should i) (double or halve|halve or double|plus or minus|go high or low|go up or down)
    {rank} or {rank} what do you (think|reckon) / would you play {rank} or {rank} / i (am torn|not decide) between {rank} and {rank}
    which of (those|them|2|these 2) [is better|would you play]
- intent: hint
  details: {for_the_last_move: true}
  like: |
    was (that|it) (good|right|bad|best|wise|smart|silly|ok) (move|play|card|choice|thing to do) / was that (mistake|ok|right|good|any good|wise)
    did i (do right thing|play right card|do ok there|mess that up) / should i have played (something else|other 1|{rank})
    how was (that|last) move / what should i have played [there|instead] / would {rank} have been better
- intent: move
  details: {pick: mentioned}
  like: |
    play (that|this|it) [1|card] [then] / (go with|take|use|put down) that [1|card] / that 1 will do / do that 1 / put it down
- intent: move
  details: {pick: as_just_played}
  like: |
    (play|do) same [card|thing] as ({name}|him|her|he did) / copy ({name}|him)
- intent: what_if
  details: {pick: mentioned}
  like: |
    what would (that|it|that 1) (make|give|come to) [it] / is (that|it|that 1) safe / would (that|it) (go over|bust me|be safe) / what if i play (it|that)
- intent: explain
  details: {pick: mentioned}
  like: |
    what does (that|it|that 1|that card) do / what is (that|it) worth / how does that (1|card) work / is (that|it) special card
- intent: rule_point
  like: |
    how (do i|to|do you|does someone|does anyone) win [game|this] / what is (aim|goal|point|object|idea) [of game|of it|here]
    what (am i|are we) trying to do / how (does game end|is winner decided) / when (does|is) game (end|over|finish) / who wins in end
    do i want (high|low) (total|number) / (do i have|am i trying|am i supposed) to (get|hit|land on|reach|get to) 99
- intent: rule_point
  details: {point: suits}
  like: |
    (do|does) (suits|suit|colour|color|colours) (matter|count|make difference|mean anything) [at all|in this game] / are suits important
    does it matter (which|what) (suit|colour) [it is] / (is|are) (hearts|spades|clubs|diamonds|red cards) (better|worth more|trumps|different)
    do i (have|need) to (follow|match|say) suit / are there trumps / can i ignore suits
- intent: rule_point
  details: {point: starting_tokens}
  like: |
    how many tokens (do|did) (you|we|i|everyone|players) (start|begin) with / how many [tokens] did (i|we) (have|get) at (start|beginning) / starting tokens
- intent: rule_point
  details: {point: hand}
  like: |
    how many cards (do i get|do you get|does everyone have|are dealt|are in hand|do we each have|should i have|does {name} have) / hand size
    do i (always have|only get|only have) {number} cards / do i (get|draw|pick up) (new|another) card [after i play|each turn|automatically]
    (do i have|do i need) to (draw|pick up) [card] / (when|how) do i (draw|get new card|pick up)
- intent: rule_point
  details: {point: must_play}
  like: |
    do i (have|need) to play [card|something|every turn] / (am i allowed|is it allowed|is it ok) to (pass|skip turn|not play) / must i play
    what (if|happens if) i (not play|not go|have nothing to play|have no safe card) / is passing allowed
- intent: rule_point
  details: {point: deck}
  like: |
    are there [any] jokers / is it (normal|standard|ordinary|full|regular) (deck|pack) / how many (decks|packs) [are we using] / is it 52 cards
- intent: rule_point
  details: {point: reshuffle}
  like: |
    what (happens|if) (when|if|we) (deck runs out|we run out of cards|run out of cards|pack is empty|cards run out) / (do|are) cards (get shuffled|reshuffled|come back)
- intent: rule_point
  details: {point: floor}
  like: |
    can (total|it|we|you) (go|be|drop) (below 0|minus|under 0|less than 0) / what (if|happens if) (i|we|it|total) (go|goes) (below 0|minus|under 0) / how low can it go
- intent: rule_point
  details: {point: rounding}
  like: |
    what (happens|if) [when|if] (you|i) halve odd (number|total) / (does|do) (it|halve|you) round (up|down) [or down] / how do you halve odd number
- intent: rule_point
  details: {point: out}
  like: |
    what happens (when|if) (i|you|someone|he) (run out of|runs out of|lose all|have no|lose last|has no) tokens / when (am i|is someone|are you) (out|knocked out|eliminated)
    how do (i|you) (go out|get knocked out|lose game) / what happens (at|with) (0|no) tokens
- intent: rule_point
  details: {point: regain}
  like: |
    can (you|i) (win|get|earn) (tokens|them|it|1) back / (do|will) (tokens|they) (come back|reset|refill) [next round] / (how do|can) (i|you) (gain|win|earn) tokens
    do i get (his|their|{name}) tokens
- intent: rule_point
  details: {point: round_end}
  like: |
    when (does|is|will) round (end|over|finish) / what (happens|comes) (at end of round|after 99|when round ends|after round) / how (long is|does) round [end|last]
    does (total|it) (reset|go back to 0|start again) / when (does total reset|do we get new cards) / do tokens carry over
- intent: rule_point
  details: {point: landing}
  like: |
    what (happens|if) [if|when] (i|you|someone|we|he) (hit|hits|land on|land exactly on|reach|make|get exactly|get to) {number} [exactly]
    what (do i get|is prize|is reward|do you get) for (hit|landing on|reaching|making) ({number}|milestone) / what happens (at|on) [exactly] {number}
    is it (good|bad) to (hit|land on) ({number}|milestone) / what happens (if|when) (i|you) (hit|land on) milestone / who loses tokens (if|when) i (hit|land on) {number}
- intent: rule_point
  details: {point: passing}
  like: |
    what (happens|if) [if|when] (i|you|someone|we|total|it) (go over|goes over|go past|pass|bust|jump over|overshoot) [{number}|milestone]
    (what is|is there) penalty for (going over|passing|busting) [{number}] / (what|how many) [tokens] do (i|you) lose (if i go|for going) (over|past) [{number}]
    how (do|can) (i|you) lose [tokens] / how do tokens get lost / (what|how much) does (going over|busting|passing) [{number}] cost / is it bad to go over [{number}]
- intent: rule_point
  details: {point: falling}
  like: |
    does (it|milestone|{number}) count (going|coming|on way|if i go|if i come) (down|back down|backwards) / do i lose [tokens] (going|for going|if i go) (down past|back under|below) {number}
    can (i|you) (hit|land on|score) ({number}|milestone) (going down|from above|on way down)
- intent: rule_point
  details: {point: again}
  like: |
    (can|does) (same milestone|milestone|{number}) (count|be hit|score) (twice|again|more than once|every time) / can (i|you) hit ({number}|same milestone) (twice|again)
    (what if|does it count if|do i score if) (it|total|i) (stay|stays) on ({number}|milestone) / do i lose [tokens] again if i go over [{number}] again
- intent: rule_point
  details: {point: seats}
  like: |
    how many (people|players|bots) can (play|join|there be|i have) / what is (most|maximum) [number of] players / can {number} [people] play
- intent: rule_point
  details: {point: first_player}
  like: |
    who (goes|starts|plays) first [in round|each round|next round] / (how is|who decides) first player [chosen] / why (did|does) ({name}|he) (go|start) first
- intent: rule_point
  details: {point: time}
  like: |
    is there (time limit|timer|clock) / how long (do i have|can i take|have i got) [to think|to play|per turn] / (can i take time|am i being timed|do i have to hurry)
- intent: rule_point
  details: {point: special}
  like: |
    (what are|which are|list) (special|power|wild|trick|magic) cards / which [cards] (are special|are wild|have powers|do something special) / are (there|any) [cards] special [cards]
- intent: rule_point
  details: {point: pictures}
  like: |
    what (do|are) (picture|face|court) cards (do|worth|count as) / how (much are|do) (picture|face|court) cards [worth|count|work] / what about (picture|face|court) cards
- intent: rule_point
  details: {point: skips}
  like: |
    which (card|1) (skips|makes him miss turn|is skip) [someone|player|next player] / (how do|is there card to|can) (i|you) skip (someone|player|people) / is there skip card
- intent: rule_point
  details: {point: reverses}
  like: |
    which (card|1) (reverses|changes direction|turns it round|is reverse) / (how do i|is there card to) (reverse|change direction) / is there reverse card
- intent: rule_point
  details: {point: lowers}
  like: |
    (which|what) (cards|card|1) (minus|go down|goes down|bring it down|brings total down|lower total|reduce total) / (how do|how can|can) (i|you) (bring|get|make) (it|total) [go] down
    can total (go|come) down / is there (card that|way to) (minus|go down|lower it)
- intent: rule_point
  details: {point: doubles}
  like: |
    which (card|1) doubles [it|total] / how do (i|you) double [it|total]
- intent: rule_point
  details: {point: halves}
  like: |
    which (card|1) halves [it|total] / how do (i|you) halve [it|total]
- intent: rule_point
  details: {point: holds}
  like: |
    (which|what) (cards|card|1) (keep it same|keeps total same|plus nothing|is worth 0|are worth nothing|does nothing|leave total alone|is pass card)
- intent: remark
  also: |
    i see / got it / understood / fair enough / makes sense / i understand / gotcha / noted
  like: |
    (that|it) makes sense / i (get|got|see) (it|that|what you mean) / right you are i see / i am with you / good to know / (that is|it is) (clear|interesting|handy|useful)
    i am getting (hang of it|it|there) / that explains it / i (not know|thought so|knew) that / i will (remember|bear in mind|keep in mind) [that] / is that so / that is how it works
- intent: remark
  details: {mood: pleased}
  like: |
    (yay|hooray|hurray|woohoo|ha|haha|ha ha|hah|lovely jubbly|get in|result|bingo|boom|phew|whew) / (great|nice|perfect|brilliant|cool|awesome|excellent|marvellous|smashing) [1|stuff]
    (take that|got you|got him|serves him right|serves you right|in your face) [{name}] / i (did it|got it right|won|am on roll|am winning|am good at this|nailed it|got 1)
    that (was|is) (lucky|close|good|satisfying|more like it|better|relief|good card) / (lucky|good for|clever) me / that will (teach|show) (him|them|{name}) / i (love|like) {rank}
- intent: remark
  details: {mood: upset}
  like: |
    (oh no|damn|damn it|blast|bother|drat|rats|ouch|oof|argh|ugh|darn|shoot|bugger|crap|oh dear|typical|unlucky|shame|pity) / (that is|it is) (not fair|unfair|annoying|bad|harsh|pity|shame|rotten luck)
    (just|bad|rotten|terrible) luck / (what|these are|i have) (terrible|awful|rubbish|rotten|bad|horrible) (hand|cards|luck) / not again / that (hurt|hurts|stings|was stupid of me|was silly)
    i (hate|wish i had) {rank} / (ugh|not) another {rank} / i am (doomed|done for|hopeless|useless at this|going to lose|in trouble) / there goes [another] tokens / silly me / i walked into that
- intent: remark
  details: {mood: thinking}
  like: |
    [let me] (think|see|have think) [about it|about this|for moment] / i am (thinking|deciding|working it out|counting) / thinking / decisions decisions / (tricky|tough|hard|difficult) (1|choice|call)
    (give me|i need) (moment|time) to think / (this|that) is tricky / do not rush me / work this out
- intent: remark
  details: {mood: sorry}
  like: |
    (i am sorry|apologies|bad|fault|sorry about that|excuse that|pardon french) / (that was|it was|it is) fault / sorry (i am slow|to keep you|for wait|i keep asking|to be pain)
- intent: remark
  details: {mood: praise}
  like: |
    (this|it|game) is (fun|great|good|lovely|brilliant|addictive|good fun|clever|exciting) / i (like|love|am enjoying|enjoyed) (this|it|that|game|this game) / good game / that was fun
    you (are|have been) (good|patient|clever|great|helpful) (dealer|teacher|with me) / you have (nice|lovely) voice / (good|nice) (job|work|dealing)
- intent: remark
  details: {mood: complaint}
  like: |
    (this|it|game) is (stupid|rubbish|boring|silly|annoying|useless|broken|ridiculous|frustrating) / you are (useless|rubbish|annoying|stupid|no help|hopeless) / i (hate|do not like) this [game]
    that (was no help|not help|is not what i asked) / stupid (game|machine|thing)
- intent: remark
  details: {mood: suspicious}
  like: |
    (is|are) ({name}|he|she|you|bots|they) cheating / ({name}|he|you|bots) (is|are|must be) cheating / (this|it|game|deck) is (rigged|fixed) / is (this|it|game|deck) (rigged|fair|fixed|random)
    (can|does|do) ({name}|he|bots|they) (see|know|look at|peek at) cards [i have] / (cheat|cheater|cheats) / how does ({name}|he) always (have|get) right card / did you shuffle [properly]
- intent: remark
  details: {mood: about_a_bot}
  like: |
    ({name}|he|she) is (lucky|sneaky|mean|crafty|cheeky|ruthless|clever|sly|on fire|devil|menace) / (lucky|sneaky|cheeky|naughty|clever|crafty) ({name}|devil|thing|bots)
    (nice|good) (move|play|1|shot) {name} / ({name}|he) (got me|got lucky|has it in for me|did it again|keeps doing that) / i will get (you|him|{name}) [back|for that|next time] / (curse|damn) you {name} / well played [{name}]
- intent: remark
  details: {mood: too_hard}
  like: |
    ({name}|he|she|bots|they) (is|are) too (good|strong|hard|clever|tough|smart) / (this|it|game) is too (hard|difficult|tough) / i (not|will not) (beat|keep up with|win against) ({name}|him|them)
    ({name}|he) (always wins|keeps winning|keeps beating me|is thrashing me|is killing me) / (go easy on me|make it easier|make him easier|make {name} easier) / i (not stand|have no) chance
- intent: remark
  details: {mood: too_easy}
  like: |
    ({name}|he|she|bots|they) (is|are) (too easy|rubbish|useless|hopeless|terrible|too weak|no match|pushover|no good) / (this|it|game) is too easy / too easy / (make it|make him|make {name}) harder / i need (challenge|more of challenge)
- intent: cannot
  like: |
    play [some] (music|song|radio|poker|chess|bingo|blackjack|solitaire|something else) / set (alarm|reminder) / set timer for {number} minutes / (call|phone|text) (daughter|doctor|son)
    read (emails|book|news|texts|letter) / joke / what is (weather|news) [like] [today] / sing [song]
- intent: cannot
  details: {to: peek}
  like: |
    (peek at|look at|see|what is|read|what is in) ({name}|his|her|their|bots) (cards|hand) / what (cards|hand) (has|does) ({name}|he|she|bots) (got|have|hold) / what (is|has) ({name}|he) (holding|got in his hand)
    (does|has) ({name}|he|she) (have|got|hold) [any] {rank} / what (will|would|is) ({name}|he) [going to] play [next] / what is (next|top) card (in|of|on) deck / what [card] will i (draw|get) next
- intent: cannot
  details: {to: swap}
  like: |
    (swap|change|exchange|trade|replace|shuffle) [all|these|this] (cards|hand|{rank}) [for another|for new 1] / (draw|deal me) (card|another card|new cards|better cards) / (different|better|new) (cards|hand) / redeal
- intent: cannot
  details: {to: play_several}
  like: |
    play (2 cards|both|both {rank}|all cards|them all|2 at once|more than 1 card) [at once|together|at same time]
- intent: cannot
  details: {to: get_tokens}
  like: |
    (more|extra|free) tokens / (buy|borrow|steal) [more] tokens / (send|lend|give) ({name}|him) [1 of] tokens / (have|give) tokens back / top up tokens
- intent: cannot
  details: {to: rename}
  like: |
    rename (bots|{name}|him) / (change|give) ({name}|his|bots) [different|new] name / call (him|{name}|bots) something else
- intent: rule_set
  details: {rule_set: baazi}
  like: |
    go back to (normal|usual|standard|original|default) rules / (use|play) (normal|standard|original|default) rules again
