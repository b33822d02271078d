# Commands for any time. game.yaml explains the fields.

# Only these exact sentences agree to something: "yes" is never a near match.
- intent: "yes"
  say: yes / yeah / yes please
  also: |
    y / ok / okay / alright / all right / fine / good / correct / right / confirm / confirmed
    absolutely / definitely / certainly / of course
    [yes] (sure|sure thing|go ahead|go for it|do it|do that|play it|play that|why not|indeed|sounds good|affirmative|mhm)
    [yes] (that is|it is) (fine|good|right|correct|it|the one|what i said|what i meant|what i want)
    yes (exactly|it is|i do|i am|yes|correct|confirm|of course|sir|that one)
    [yes] i am (sure|certain) / [yes] (play|do) it anyway / you bet / by all means
    sure (go ahead|why not|do it) / ya
    [yes] (that one|i do|it is|that will do|that works|you got it|spot on|correct yes|for sure|totally|okey dokey)
    yes (go on|carry on|right|fine|sure|that is the card|i know|i mean it|absolutely|definitely)
    [yes] i (would|will|did|have) / sure (go on|carry on) / go on yes / haan [ji] / that is (true|perfect)
    alright then / okay then / ok then / yes i (meant|mean|want) (that|it)
    (sounds good|fine|that is fine|works) (to|by|with) me / yes thank you very much
    that would be (great|good|lovely|fine)
    [yes] i am happy with that / [yes] confirm (that|it) / right you are
    [yes] go right ahead / [yes] (play|go with|do|use) that [one|card|move]
    [yes] yes that one [only]
  like: |
    yes if you do not mind / yes if it is no trouble / yes why not
- intent: "no"
  say: no / no thanks
  also: n / i do not think so / no way / not now / maybe later / no no / not really / not yet
  like: |
    no (do not|do not do that|do not play it|i do not|not that|leave it|i am good|need|chance)
    (absolutely|definitely|certainly|of course|better|rather|id rather) not / do not do (it|that)
    not (today|this time)
    not at all / no (not at all|it is not|not yet|not really|i not|i am not|wait do not|thank you) / negative / i (would rather not|do not want to|do not)
    nahi / no (good|do not bother|i am fine|not that 1 either)
    no way do not
    [no] i am (alright|good) / no leave it as it is / i would prefer not [to] / prefer not to
    no that is (ok|alright|fine)
    i said no / no (ta|cancel that)
- intent: dont_know
  say: i don't know / i'm not sure
  like: |
    no idea / not sure / dunno / i have no (idea|clue) / i not (decide|tell|remember)
    do not (know|mind|care) / whatever / either [1] / not matter / beats me / unsure
    i (have not|not) (got clue|clue|faintest|foggiest|say|be sure) / (who knows|no clue|search me|hard to say|you tell me|no preference|up to you) / i am (undecided|not certain)
    not clue
    not say
    i could not tell you
- intent: cancel
  example: cancel
  help: closes a question. "Yes", "no", "skip" and "I don't know" answer one.
  say: cancel / never mind
  also: nevermind / (cancel|forget|leave|scratch) (it|that)
  like: |
    forget (about it|i said that|i asked) / ignore (that|me) / abort / not mind that
    cancel (this|question) / do not bother
    (cancel|forget|drop|ignore) (that|it|what i said|whole thing|last bit) / (it|that) not matter / on second thoughts [no] / leave (that|it be) / as you were
    (do not|not to) worry [about it]
    no matter
- intent: stop
  example: stop
  help: silences the speech.
  say: stop [talking] / [be] quiet
  also: silence / mute / hush / enough / shut up / stop (it|speaking)
  like: |
    shush / shh / that is enough / stop (reading|that|there|stop) / enough (talking|already)
    pipe down / zip it / be silent / i (get|got) it stop / i have heard enough / quiet for moment
    (i heard you|i know i know|i get it|that will do|that is plenty|give it rest|put sock in it|shut it|button it|stop going on|stop yapping|cut it out) / (stop|quit) speak / sh / quiet down / no more speak
    you can stop / i got it stop
- intent: skip
  say: skip
  also: skip (it|that|this)
  like: |
    skip (ahead|this part|this bit|this step|this question|intro) / move on / get on with it
    next (question|step)
    skip (over|past) (this|that|it) / (jump ahead|fast forward|skip rest|skip explanation) / (leave|skip) (this|that) (for later|1)
- intent: repeat
  example: repeat
  say: |
    repeat [that] / say (that|it) again / say again / pardon / what did you say
    i didn't catch that
  also: |
    again / huh / what / sorry / come again / what was that / hear it again / one more time
    say that [one more time|once more] / say it (one more time|once more) / eh
  like: |
    i did not (catch|hear|get) (that|it|you|what you said) / i missed (that|what you said)
    repeat (it|yourself|last thing|question|what you said|last bit|that again|message)
    (pardon|excuse) me / i beg your pardon / you what / once (more|again)
    (read|run|go over) that [by me] again / what was (question|that again|last thing you said)
    what you said / say what
    (i|we) (was not listening|not catch word|not make that out|not catch last bit|was not paying attention) / (say|go over|play) (last bit|that last part|that|it) (again|once more|back)
    (what did you|you) (tell me|ask|ask me|said what) / (1 more go|again slowly|sorry what|beg pardon|can i hear that again) / i missed (it|last bit|last part|all that)
    i was not listening / i missed (end|start|beginning|rest) of that
    not (hear|catch) that / i not get any of that
    that again
    do (that|this) (lesson|exercise) again
- intent: earlier
  example: earlier
  help: steps back through what was said; "later" steps forward.
  say: earlier / previous message / before that
  also: history / (previous|last) (line|message|announcement)
  like: |
    what (did you say|was|came) (before that|earlier) / (1|message|thing) before that
    go back 1 message / further back
- intent: later
  say: later / next message
  also: after that / next (line|announcement)
  like: |
    what (did you say|came) after that / forward [1 message]
    (read|what is) next message
- intent: back
  example: go back
  say: go back
  also: back / previous
  like: |
    (take me|step|go) back [1 step|1 level] / [go back to] previous (menu|screen|step|question)
    back (up|out)
    [go] back 1
- intent: hello
  example: where am I
  say: hello [there] / are you there / where am i
  also: hi / hey / where are we / hello are you there / [do] you hear me / hear me / anyone there
  like: |
    are you (still there|listening|awake|working|alive|with me|on) / is (anyone|anybody) there
    is this (thing on|working) / good (morning|afternoon|evening)
    hello (hello|dealer|game|again|bots)
    hiya / howdy / namaste / testing / did you hear me / you there
    (what|which) (menu|screen) is this / how are you
    (are you|you) (still with me|alive|around|still on|ok) / (is it|is game) (on|running|listening|frozen) / can (anyone|anybody) hear me / (morning|evening|greetings|yo|hello hello) / have you (gone|crashed|frozen)
    you still there / are you there
    anyone (home|about)
    when do we (start|begin)
    gday / good day / hello there friend
- intent: thanks
  say: thank you
  also: thanks / ta / cheers / thx
  like: |
    thanks (lot|very much|so much|for that|for help) / very much / much appreciated / many / lovely
    that (helps|was helpful)
    appreciate it
    (ta|cheers|thanks) (very much|for that|million) / (much obliged|good stuff|wonderful|excellent|fantastic|super|shukriya|dhanyavad)
- intent: help
  example: help
  help: says what you can do now. "I don't understand" explains again.
  say: help [me] / what can i (say|do) / what do i do [now]
  like: |
    i need [some] help / (some|can i get|can i have) help / help me out
    [what are] (options|choices) / what (can i|do i|should i) (say|ask) [here|next]
    what (next|can you do)
    what am i (supposed|meant) to (do|say) / how does this [thing|app] work / how do i use this
    i am stuck / what do i do (next|here) / assistance / guide me
    (i|we) (do not know|not sure) what to (do|say) / what (sort of things|things|else) can i (say|ask|do) / (can someone|will anyone) help / how do i (begin|get started|work this|control this|speak to you)
    what do you (want|need) me to (say|do) / what are you waiting for / where do i (start|begin) / help help
    what happens next
    what should i be doing / help with commands / what (i can|can i) do
    how do i (leave|quit|get out|stop)
    what happens
    how do i (tell you|say|choose) which card [i want] / how do i play card
- intent: confused
  say: i don't understand / i'm lost
  like: |
    i am (confused|not following|not understanding)
    i do not (understand|get|follow) (it|this|that|you|any of this|what is going on)
    (this|that) (is confusing|makes no sense|not make sense)
    what (do you|does that) mean / explain (that|it) (again|differently|more simply)
    you have lost me / confused / in other words
    (that|this|it) (went over head|is too complicated|is too hard to follow|is beyond me) / i (not|do not) (follow|get it|understand word) / i am (totally|completely|all) (lost|confused|muddled|at sea)
    (none of this|nothing) makes sense / what (on earth|are you) (speak about|on about) / (put|say) (it|that) (another way|simply)
    i (have no idea|not clue|do not know) what is (going on|happening)
- intent: commands
  example: commands
  say: "[all] commands / more help"
  like: |
    (list|read|what are) [all|of|voice] commands
    (what|which) commands (are there|can i use|do you know)
    (list|all) (things|everything) i can say / what (words|phrases) do you (know|understand)
- intent: keys
  example: keys
  say: "[list] keys"
  also: keyboard / shortcuts
  like: |
    (what are|list|read) [keyboard] (keys|shortcuts|hotkeys)
    (what|which) (key|keys|button) (do i press|can i use|does what|is for hand|plays card)
    keyboard (shortcuts|commands|controls|help) / how do i (use|play with) keyboard
    (what|which) (key|button) (reads|gives|says|tells me|is|is for) (hand|total|tokens|hint|help)
    (what|which) key (repeats|stops|quits|undoes)
- intent: key_help
  example: key help
  help: names each key, without acting.
  say: key help
  like: |
    (learn|practise|explore|describe) keys / key (describer|learning mode) / what does this key do
    input help
    press keys (to|and) (hear|find out) what they do / try out keys / what each key does as i press it
- intent: rules
  example: rules
  help: or "what are the classic rules".
  say: "[what are the] rules / how do i play"
  also: |
    instructions
    how (to|do you) play
  like: |
    (explain|read|remind me of|go over|i forgot|repeat) rules [of game]
    how (do you play|to play|do i play|do we play) (this|this game|99)
    what is this game [about] / explain [this] game
    what (do|does) [all|each|special] cards do
    (what|which) rules are we (using|playing)
    (run|go|take me) through rules / how does (this game|99|it all) (work|go)
    what (is each card|are cards) worth / how (are|do) cards (scored|count)
    how is (this|this game) played
    what are (basic|main) rules
    say rules [again]
    explain scoring
    how (does game work|is it played|does scoring work|it works)
- intent: rules
  say: what are the {rule_set} rules
  also: explain {rule_set} [rules]
  like: how (is|are) {rule_set} [rules] different / how do you play {rule_set} / about {rule_set} rules
- intent: explain
  example: what does the jack do
  say: what does (the|a) {rank} do / explain [the] {rank}
  also: |
    what (does|do) {rank} (do|mean) / (what is|what is a) {rank} [worth|for] / (about|help) {rank}
    how (does|do) {rank} work / how much is {rank} [worth]
  like: |
    what (does|do) {rank} (do again|count as|count for|plus)
    what is (value of|special about|rule for|effect of|point of) {rank}
    how many points is {rank} [worth] / {rank} does what / remind me what {rank} (does|is)
    (does|do|can) {rank} (skip|reverse|double|halve|change|plus) [player|someone|direction|total|anything|odd number]
    is {rank} (1 or {number}|special|high or low|worth {number}|skip card|wild)
    why (does|does not) {rank} (plus|do|change) [anything]
    {rank} (value|meaning|is worth how much) / how do i use {rank}
    (describe|what can i do with) {rank}
    can {rank} go (down|up) [as well as up] / do {rank} (skip|reverse|count) [anyone]
    what (happens when you|happens when someone|does it do when you) play {rank} / what (is deal with|is good about|use is|power has) {rank} / what {rank} (does|is worth|is for|means)
    (is|are) {rank} (good|useful|always safe|worth anything|plus or minus) / how (much|many) does {rank} (plus|count|count for) / i forgot what {rank} does / (rule|rules) (for|about) {rank}
    (can|does) {rank} go (either way|both ways) / what is use of {rank}
    is {rank} 1 that (reverses|skips|doubles|halves)
    what would {rank} normally do / is {rank} (skip|reverse|wild card)
    what are (options|choices) with {rank} / does {rank} (double|halve|reverse) it
    remind me about {rank}
    can {rank} be (1|{number})
    when (is best time to|should i) play {rank}
    {rank} (is|are) worth nothing [right]
- intent: define
  example: what's a token
  say: what's a {term}
  also: |
    what is a {term} / what (does|do) {term} mean / (explain|define|meaning of) {term}
    what are {term} for
  like: |
    what do you mean by {term} / how (do|does) {term} work / what is (meant by|point of) {term}
    what counts as {term} / i do not (understand|know about) {term} / what (do|does) {term} do
    what are these {term} [you keep mentioning]
- intent: define
  details: {term: milestone}
  also: what are milestones
  like: |
    what is (special|important) about 99 / why (does|do) 99 matter
- intent: define
  details: {term: bust}
  also: what is (bust|busting|going bust)
- intent: tips
  example: tips
  say: tips
  like: |
    (any|some|got any) [strategy] tips [for winning|for beginner]
    [what is best|define good|any] strategy
    how (can|do) i (get better|improve|play better|win more|beat bots) / tricks / tactics
    general advice
    (any|some) (advice|pointers|secrets) (on|for) (getting better|winning|improving|beginner|playing well) / what is (trick|secret|key) [to winning|to this game] / how do good players play / (teach|share) (strategy|tricks)
    how (can|do) i win more [often|games]
    what is best way to (play|win) [this game]
    how (do|can) i (beat|win against) (hard|expert|medium) [bots] / i keep losing [what am i doing wrong] / should i (save|keep) (special|good) cards
    [any] (tricks|tips|advice) (for|on) (beating|playing) bots
    (which|what) cards (are worth saving|should i save|should i hold on to) / is it (wise|good idea|worth it) to (keep|hang on to|save) {rank}
- intent: sounds
  example: sounds
  say: sounds
  also: (explain|learn|play) sounds
  like: |
    what (do|does) [that|those|all] (sounds|beep|beeps|noise|chime|effects) mean
    what (was|is) that (sound|beep|noise|ding|chime)
    (teach me|go through|hear|list) (sounds|effects)
    what (are|is) (all|those|different) (sounds|effects|tones) [for] / (explain|demonstrate|play me) [all] (sounds|tones|effects) / why did it (beep|ding|buzz)
    play me [game] sounds
    what (each|every) sound means / (hear|what is) (each|every) sound
- intent: statistics
  example: statistics
  say: "[my] statistics"
  like: |
    [read|what are] (stats|statistics|record)
    how many (games|times) (have i|did i) (won|lost|played|win) / how many (wins|losses) [do i have]
    what is (win rate|winning streak|best streak|win loss record|win percentage)
    how often do i win / how (have i done|am i doing) overall / have i ever (won|beaten hard bots)
    wins and losses / how many times have i hit 99
    what is (record|track record|history|success rate|longest streak|total wins) [like|so far] / how (many|often) have i (won|lost|beaten bots) / (all time|lifetime|career) (record|score|statistics) / am i (getting better|improving)
    what is best run
- intent: review
  example: review
  help: after a game.
  say: review [the game]
  like: |
    how did i (do|play) [in that game]
    (go over|what were|review|analyse) (mistakes|moves|that game|last game)
    where did i go wrong / what could i have done (better|differently)
    did i (make any mistakes|play well) / why did i lose [game]
    (look back at|talk me through|break down|go back over|rate|grade) (that game|last game|play|performance) / (where|how) did i (lose it|mess up|slip up) / (post mortem|analysis|feedback) [on game] / what was (worst|biggest) (move|mistakes)
    what did i get wrong / could i have (played|done) [that] better / was that good game [from me]
    did i make any bad moves / what should i have (done|played)
    how did i do
  also: |
    mistakes
- intent: players
  example: who is here
  say: who is (here|playing) / players
  also: |
    who / who is at table
    who is (robin|maya|oscar|felix|judy)
  like: |
    who (am i|are we) (playing|playing against|up against|playing with)
    who [else|all] is (in game|in room|at this table|here|still in|left|with me|in lobby|out|watching|connected|ready)
    who (has joined|is bots)
    how many (players|people|bots|of us) [are there|are here|are playing|are left|are still in]
    (list|name|read) players / (is|has) {name} [still] (here|in|joined|playing|out)
    (has anyone|did anybody) (joined|join) [yet] / what is bots (names|called)
    who (else is there|else is playing|is in|is in this game|is sitting here|is around|have we got|is with us|turned up|is against me) / (names of|introduce) (players|bots|others) / is (everyone|anyone else) here / am i alone
    who (left|has left|has gone)
    what are other players called / how many are playing
    who is playing (tonight|today|with us) / is anyone (out|knocked out) / who is (knocked out|eliminated)
    (what|which) (difficulty|level) (are bots|is {name}|am i playing) [on] / how (hard|good) are bots
    am i still (in|playing|in game) / is {name} (real person|human|bots)
    who is {name} [anyway|when he is at home] / (is|are) ({name}|he|they) (person|real|bots|people) / who is this {name} [fellow|character] / what is {name}
- intent: sleep
  example: stop listening
  help: until "start listening".
  say: stop listening
  also: mute microphone / go to sleep
  turns_off: microphone
  like: |
    (do not|quit|pause) (listen|listening) [to me|for moment|for while]
    stop listening (for while|for bit|to me) / ignore me for (while|bit) / sleep / mute me
    (stop|do not) (listen|paying attention) [to us|to this|for now] / (close|cover) ears / take nap / (go deaf|stand by|ears off) / i need (privacy|to take call) stop listen
    do not listen while i (am on phone|speak to someone)
    ignore me for moment
- intent: wake
  say: start listening
  also: unmute microphone / wake up / listen again
  turns_on: microphone
  like: |
    (start|resume|you can start) listening [again] / listen to me / you can listen / wake
    unmute me
    i am back start listening
- intent: pause
  example: pause
  help: saves and waits. "Stop the game" asks how.
  say: pause [the game] / (hang|hold) on [a minute]
  also: |
    wait / [wait|hang on|hold on] (one second|one minute|one moment|moment) / wait (second|minute)
  like: |
    (take|i need|have|time for) [short|quick] break / (be|i will be) right back / brb
    back in (moment|{number} minutes|bit) / pause (it|this|for moment|for bit|for while) / time out
    hold (it|game|up) / bear with me
    (wait|hold on|hang on) (for me|bit|while|i am thinking|someone is at door|phone is ringing)
    {number} minutes / put game on hold / not so fast wait
    hold (everything|your horses|that thought|fire|on tight) / (suspend|halt) [game] / freeze game / (someone is at|i need to get|answer) (door|phone) [wait|hang on] / (take|have) (breather|breather moment|rest|time out)
    (1|2|few|couple) (seconds|minutes|ticks) / (wait|hang on) (up|till i am back|there) / i (will be back|need to step away|am popping out|need bathroom) [shortly|soon] / stop for (moment|while)
    (pop|nip|go) to (loo|toilet|bathroom|kitchen) / ek minute / put (it|game) on pause
    hang about
    pause while i (get|find|fetch) (glasses|drink|something)
    pause [it] while i (make|have|take|do) (cuppa|drink|something)
- intent: stop_game
  say: stop (the game|playing) / end the game
  also: i (quit|am done) / (finish|end|stop) this game
  like: |
    i (do not want to|not) play (anymore|any more) / i have had enough [of this game]
    i am (finished|done playing|done with this game|tired of this) / call it (day|night|quits)
    (end|finish) (it|this|here) / cancel game / stop here / no more / get me out of (here|this game)
    call it off / (i am|we are) (through|bored of this|fed up|sick of this game) / (enough|no more) (of this game|playing) / (pack|wrap) (it|this) (in|up) / (kill|ditch|scrap) [this] game
    that will do for (tonight|today)
    that is me (finished|done)
    i am out
- intent: menu
  example: menu
  say: "[main] menu"
  also: (go|back|go back) to [main] menu / (exit|stop|quit|leave|end) tutorial
  like: |
    (open|take me to|return to|bring up|exit to|take me back to) [main] menu / [go] home [screen]
    back to (start|beginning) / skip tutorial
    (get me|go|head|back out) (back to|out to|to) (main screen|start screen|top menu|front page|first menu) / (bring up|see|hear) menu
    what is (on|in) menu / (read|list) menu [options]
- intent: continue
  example: continue
  say: (continue|resume) [the game]
  also: unpause / i am back / (carry|go) on / keep going / continue playing
  like: |
    (resume|continue|load|finish|open) (last|saved|our|that) game
    (pick up|carry on|continue) [from] where (i|we) (left off|were|stopped) / [go|get] back to game
    (keep|carry on) playing / play on / proceed / ready to continue
    (right|ok) (where were we|carry on|i am back) / (get|crack|press) on [with game] / (back to|return to|get back into) (it|game|playing) / (pick|start) (it|game) (up|back up) [again] / finish what (i|we) started / unfreeze
- intent: new_game
  example: new game
  say: "[start a] new game / play again"
  also: restart / start (over|again) / [play] another [game] / play [new] game / new
  like: |
    (1 more|another|fresh|quick|have) (game|match)
    (start|begin|play|deal) (another|new|fresh) (1|game|match) / restart [this] game
    start from (scratch|beginning) / (deal|go) again / (shall|can) we play [again|game]
    play 99 / (game|hand) of cards / another round
    (fancy|how about|up for|time for|i could go|set up|have) (another|1 more|new) [game|go|1] / same again / (shuffle|wipe it) and (deal|start) again / (fresh|clean) start / best of 3 / (have|fancy) game
    set me up against bots / play (real|proper) game / play for real
- intent: tutorial
  example: tutorial
  say: "[start the] tutorial"
  also: teach me / learn [to play] / (play|continue|resume) tutorial
  like: |
    teach me (to play|how to play|game) / (learn|walk me through) (how to play|game)
    i am (new|beginner) [here|to this] / i have not played (before|this before)
    (open|do|take me to|begin|run|go through) tutorial / practice [game|round] / training
    (i have|i) (not|never) (played|done) (this|it|99) [before] / (first time|new) (playing|player|to this game) / (learn|ropes|basics|guided game|walkthrough|beginner lessons) / (teach|walk me through) (basics|from scratch|step by step)
    (start|take) lessons
    i have not played show me how / show me how
    practice first / (do|have|try) practice (lesson|run|hand)
- intent: tutorial
  also: "{rule_set} (tutorial|lesson) / (teach me|learn) {rule_set} [rules]"
- intent: doctor
  example: check microphone
  say: check [the] microphone / microphone check
  also: doctor / (test|check) (microphone|sound|audio) / sound check
  like: |
    is (microphone|sound|audio) (working|ok|on|broken)
    (microphone|audio|sound) (test|is not working|problem) / [run] (diagnostics|sound test)
    (test|check) speakers / you (are not hearing|keep mishearing|not understand|not hear) me
    why not you hear me
    (something is wrong with|there is problem with|test|check on) (microphone|audio|headset) / (are you|is it) (hearing|picking up) me (properly|ok|clearly) / you (keep getting me wrong|not pick up voice) / troubleshoot
    (check|see|test) (if|whether|that) (microphone|sound) (works|is working)
- intent: quit
  example: quit
  help: saves and closes.
  say: (quit|exit) [the game]
  also: (close|quit|exit) (game|app|program|application) / save and (quit|exit)
- intent: quit
  unsure: true  # At a table, these may be meant for the other players.
  say: goodbye
  also: bye / good bye / bye bye
  like: |
    (close|shut|shut down|turn off|switch off|close down) (app|game|program|everything|yourself)
    shut (down|it down) / good night / goodnight / see you (later|tomorrow) / close it
    (that is enough|that is all|that is it|i am done) for (today|tonight) [goodbye|bye]
    i (have to|need to|must|gotta) go [bye] / log (off|out) / i am (off|going) to bed
    (switch|turn|shut) (yourself|it all|it|this thing) off / (get out of|leave|exit|kill) (app|program) / (night night|cheerio|ta ta|see ya|bye for|signing off|i am off) / (finish|done|stop) for (day|night|today)
    i am done (exit|quit|close it)
    close this
    i need to go now / i have to be going / i must be off
    that is enough for (tonight|today|one night) / enough for tonight

# What is said in a room, and not to the game. These keep like sentences from being taken for commands.
- intent: unknown
  like: |
    what (day|date) is it
    who is (at door|that|on phone|calling|there) / where is (phone|remote|dog|keys|glasses)
    (turn|switch) (on|off|up|down) (lights|tv|television|radio|fan|heating|oven|music)
    pass me (salt|remote|that) / (open|close|shut|lock|answer) (door|window)
    (set|lay|clear|wipe|book) table
    (credit|bank|birthday) card / i am talking to (you|bots|someone) / not talking to you
    {number} (oclock|dollars|pounds|sugars|years|of them) / it (is|was) {number} (oclock|degrees|dollars)
    {rank} (cost me|was|is in|size|used to)
    (football|cricket|baseball|match) score / your turn to (wash|cook|make|do) / order (food|pizza|taxi)
    (bus|train|dinner|lunch|programme|appointment) (is|comes|starts) at [half] {rank}
    (put|is) (kettle|tea|coffee|oven|washing) on / (feed|walk|let out) (dog|cat) / cup of tea
    whose (coat|phone|cup|bag|shoes) is this / (come|sit) (here|down) / what do you want (to eat|for dinner)
    how old are you / who (made|are) you / do you (like|love) (me|music|cards)
    what is on (tonight|later|telly) / is it (raining|cold|hot) [outside] / (where|when) (are you going|is dinner|did i put) / i am (hungry|thirsty|tired|cold|coming)
    (take|have you taken) (pills|tablets|medicine|bins out) / (remind me to|do not forget to) (call|buy|take) / (plus|put) (milk|eggs) (to|on) [shopping] list / (change|turn over) channel
    (bet|raise|wager) {number} [tokens|dollars] / (hit me|twist|stick|snap|bingo|uno|checkmate) / roll dice
    can (someone|you) get (door|phone)
    (hand|back|leg|head) (hurts|aches|is sore) / that is (nice|lovely) (table|coat|dress)
    get off (sofa|bed|table|chair)
    [hurry up] we will be late
    i need new (phone|coat) / save me some (cake|dinner)
    help me with this (jar|bag|box) / (total|much) on (gas|phone|electric) bill
    what did (he|she) say about (that|dinner|weekend)
    watch (out|this|it|yourself)
    who left (fridge|door|window|light|tap) (open|on) / how much (did|does) that cost
    i am off to (shops|work|town) / do not touch that
    (phone|remote|paper) is in (kitchen|bedroom|car)
    [{rank}] take (shoes|coat|boots) off
    how long have (we|i) been playing / what version is this / am i muted / make (text|screen) (bigger|brighter) / good (boy|girl|dog)
    what is password
    i will be there in {number} minutes / it is {number} (past|to) {number} / we are out of (milk|bread)
  also: |
    server is (down|slow|broken|not working)
- intent: options
  example: table options
  help: lists what else can be done at the table.
  say: table options
