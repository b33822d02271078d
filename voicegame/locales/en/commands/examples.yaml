# Model-written sentences as people say them in play, for the classifier to learn from.

- intent: move
  like: |
    I suppose it had better be the {rank} / I reckon the {rank} is the one / I'm going to plump for the {rank}
    let's see how the {rank} gets on / I'll chance my arm with the {rank} / time for the {rank} to earn its keep
    off you go little {rank} / away goes the {rank} / goodbye {rank} / bye bye {rank} off you go / say hello to my {rank}
    meet my {rank} / here's my {rank} / there's a {rank} for you / have a {rank} on me / eat this {rank} / try this {rank} for size
    I'll kick off with the {rank} / I'll start us off with a {rank} / we'll begin with the {rank}
    I'll get the ball rolling with the {rank} / starting small with the {rank} / opening with a {rank}
    let's start nice and easy with the {rank} / first up the {rank} / I'll finish him off with the {rank}
    I'll follow that with a {rank} / I'll answer with my {rank} / I'll come back at him with the {rank} / I'll counter with the {rank}
    I'll top that with a {rank} / I'll respond with the {rank} / I see your card and raise you a {rank}
    I'll stay out of trouble with the {rank} / I'll keep it low with the {rank} / I'll sneak in with the {rank}
    I'll squeeze the {rank} in / I'll slip the {rank} in / I'll creep up with the {rank} / I'll nudge it along with a {rank}
    I'll tiptoe up with my {rank} / I'll inch along with the {rank} / I'll take the hit and play the {rank}
    I'll bite the bullet with the {rank} / nothing else for it the {rank} / oh well it'll have to be the {rank}
    I've no choice it's the {rank} / I'm stuck with the {rank} so play it / the {rank} is all I've got so there we go
    I'm losing one either way so the {rank} / I'm going over whatever I do so it may as well be the {rank}
    they're all bad so just the {rank} / the {rank} is the least bad so that one / lesser of two evils the {rank}
    I hate to do it but the {rank} / it pains me but the {rank} has to go / sadly the {rank} / reluctantly the {rank}
    {rank} unfortunately / I'm afraid it's the {rank} / I'm feeling brave so the {rank} / let's live dangerously and play the {rank}
    let's be bold with the {rank} / I'll be cheeky and use the {rank} / I'll be sensible and stick to the {rank}
    I'll be boring and play the {rank} / I'm feeling lucky give me the {rank} / let's gamble on the {rank}
    I'll take a punt on the {rank} / I'll take my chances with the {rank} / I'll take your advice and play the {rank}
    you said the {rank} so the {rank} / {rank} like you said / the {rank} as you suggest / I'll do as I'm told and play the {rank}
    if you say so the {rank} / I trust you the {rank} it is / okay you've convinced me the {rank} / I'll ignore that and play the {rank}
    I still want the {rank} / I'm sticking with the {rank} / the {rank} anyway / {rank} regardless
    I've been saving this {rank} for just this moment / glad I kept the {rank} play it / good thing I've got a {rank} down it goes
    luckily I have a {rank} so I'll use that / I've got a {rank} so let's have it / I've just the thing the {rank}
    I have a {rank} and I'm going to use it / I knew this {rank} would come in handy / this is what I kept the {rank} for
    now's the time for my {rank} / this calls for a {rank} / this looks like a job for the {rank} / it's {rank} time
    time to bring out the {rank} / out comes the {rank} / on with the {rank} / in with the {rank} / down with the {rank}
    over to the {rank} / up steps the {rank} / wheel out the {rank} / roll out the {rank} / break out the {rank} / whip out the {rank}
    unleash the {rank} / deploy the {rank} / release the {rank} / fire the {rank} / fire off the {rank} / fling the {rank} on
    lob the {rank} in / sling the {rank} down / whack the {rank} on / smack down the {rank} / bang the {rank} down
    plop the {rank} on top / slide the {rank} over / flip the {rank} out / shove the {rank} on / wang the {rank} in / hurl the {rank}
    pitch the {rank} / place the {rank} / place my {rank} on the pile / set down the {rank} / table the {rank} / shed the {rank}
    unload the {rank} / bin the {rank} / scrap the {rank} / axe the {rank} / lose the {rank} / waste the {rank} / spend the {rank}
    cash in the {rank} / give up the {rank} / let the {rank} go / let go of the {rank} / I can spare the {rank}
    I can live without the {rank} so play it / get that {rank} out of my hand / clear out the {rank} / I want rid of the {rank}
    be done with the {rank} / run the {rank} / run with the {rank} / roll with the {rank} / ride the {rank} / rock the {rank}
    gimme the {rank} / hit me with the {rank} / hit the {rank} / send in the {rank} / push the {rank} / serve up the {rank}
    deal out the {rank} / select the {rank} / I select {rank} / I opt for the {rank} / I vote {rank} / I nominate the {rank}
    lock in the {rank} / {rank} locked in / my pick is the {rank} / let's give the {rank} a try / give the {rank} a shot
    give the {rank} a spin / give that {rank} a bash / have a crack with the {rank} / have a stab with the {rank}
    I'll have a bash at the {rank} / let's try our luck with the {rank} / let's see what the {rank} can do play it
    we'll try the {rank} and see / try the {rank} and hope for the best / {rank} and hope / {rank} and pray
    the {rank} and let's see what happens / {rank} please and thank you / {rank} if you'd be so kind / the {rank} if you don't mind
    would you be good enough to play my {rank} / be a love and put the {rank} down / do me a favour and play the {rank}
    may I have the {rank} played please / kindly put the {rank} only / I am playing {rank} only / please to play the {rank} / {rank} na
    put {rank} yaar / {rank} for me ta / the {rank} will do / the {rank} will have to do / {rank} should be fine / {rank} is fine
    {rank} is good / {rank} works / {rank} works for me / {rank} looks good / {rank} seems safe enough
    the {rank} looks like my best bet / the {rank} is the obvious one / the {rank} is the way to go / {rank} is the move
    {rank} is the play here / {rank} sounds right / {rank} all day / {rank} for sure / {rank} no question / definitely the {rank}
    obviously the {rank} / probably the {rank} / easy {rank} / it's got to be the {rank} hasn't it / it must be the {rank} then
    that'll be the {rank} / that's the {rank} then / I make it the {rank} / the answer is the {rank} / I believe it's the {rank}
    I'd say the {rank} / I'd go with the {rank} / I'd have thought the {rank} / that leaves the {rank} / which means the {rank}
    in that case the {rank} / then it's the {rank} / so it's the {rank} I want / the {rank} is what I need / the {rank} is the one I want
    I need the {rank} for that / {rank} again / another {rank} / one more {rank} / the other {rank} / my second {rank} / my last {rank}
    same again another {rank} / the {rank} once more / {rank} as well / I'll do a {rank} too / and now my other {rank}
    the {rank} this time round / this go it's the {rank} / for my next trick the {rank} / next the {rank} / now for the {rank}
    and finally the {rank} / last but not least the {rank} / either {rank} / any {rank} / either of the {rank} / one of my {rank}
    whichever {rank} you like / a {rank} any suit / either {rank} will do / one of the {rank} I don't mind which
    the {rank} I don't care which one / the red {rank} / the black {rank} / my little {rank} / the big {rank} / the good old {rank}
    my trusty {rank} / that wretched {rank} / this stupid {rank} / the lovely {rank} / the wee {rank} / my lonely {rank}
    the spare {rank} / the {rank} I just picked up / the {rank} I just drew / that new {rank} / the {rank} you just gave me
    I'll play that {rank} straight back / the {rank} you mentioned / the last one you read the {rank} / the middle one the {rank}
    that {rank} you said / the {rank} on the end / the {rank} that's been sitting there all game
    I've had this {rank} for ages so let's use it / {rank} go / {rank} go go go / {rank} now / {rank} quick / {rank} down / {rank} on top
    {rank} on the pile / {rank} onto that / {rank} on the table / {rank} in / {rank} out / {rank} away / {rank} done / {rank} boom
    bam {rank} / boom {rank} / {rank} baby / {rank} let's go / {rank} for the win / {rank} to win / {rank} to finish / {rank} to open
    {rank} to start / {rank} for starters / {rank} and done / {rank} and that's me / {rank} your turn / {rank} over to you
    {rank} whatever / {rank} I don't care / {rank} why not / {rank} what the heck / sod it the {rank} / screw it {rank}
    stuff it the {rank} / to hell with it the {rank} / meh {rank} / eh {rank} / fine {rank} / okay fine the {rank}
    ugh fine play the {rank} / go on the {rank} / come on {rank} / come on you {rank} / yeah the {rank} / right the {rank}
    righty ho the {rank} / okey dokey the {rank} / here we go with the {rank} / here goes the {rank}
    {number} and {rank} makes {number} so the {rank} / {number} plus {rank} is {number} so I'll play the {rank}
    that's {number} with the {rank} so play it / {rank} makes {number} / {rank} makes it {number} / the {rank} gets me {number}
    {rank} takes us to {number} / {rank} brings it up to {number} / the {rank} lands on {number} / {rank} for {number}
    {rank} for the {number} / {rank} to {number} / {rank} hits {number} on the nose / {rank} puts it bang on {number}
    {rank} is exactly {number} / the {rank} only makes {number} so that's fine / {rank} keeps it at {number}
    {rank} leaves him on {number} / I need {rank} so here's the {rank} / {rank} more makes {number} so play the {rank}
    we are on {number} so the {rank} / it's {number} so I'll put my {rank} on / {rank} short and I've got a {rank}
    I'm {rank} off so the {rank} / if I've added up right it's the {rank} / by my sums it's the {rank}
    I've worked it out it's the {rank} / a {rank} gets me there / the {rank} does it / {rank} does the trick
    that's {number} with my {rank} / {number} with the {rank} / sixty six with the {rank} thank you very much
    ninety nine with the {rank} / the {rank} because it's the smallest / the {rank} since it keeps me under / the {rank} as it's safe
    the {rank} to be safe / {rank} to be on the safe side / the {rank} to stay under / {rank} to keep it low
    the {rank} to get rid of it / {rank} while I still can / the {rank} while the total is low / get the {rank} out early
    best get the big {rank} out of the way / dump the {rank} before it gets too high / use the {rank} while there's room
    {rank} to put the pressure on / {rank} to make him sweat / {rank} to set him up / take that {rank} {name}
    here's a {rank} for you {name} / this {rank} is for you {name} / sorry {name} it's the {rank} / watch this {name} the {rank}
    let's see how {name} likes a {rank} / see what he does with a {rank} / give {name} the {rank} / give her the {rank}
    stick it to him with the {rank} / get him with the {rank} / nail him with the {rank} / I'll get my own back with the {rank}
    payback time {rank} / revenge with the {rank} / deal with this {rank} {name} / have some of that {rank} / skip {name} with the {rank}
    {rank} to skip her / I'll make him miss a go with my {rank} / {rank} him / {rank} her / {rank} them / {rank} {name}
    jump over {name} with the {rank} / block him with the {rank} / {rank} and skip / {rank} so I get another go
    turn it round with the {rank} / {rank} to send it back / reverse with the {rank} / switch direction with my {rank}
    spin it round with the {rank} / back the other way with the {rank} / {rank} to change direction / hold with my {rank}
    {rank} to hold / stay put with the {rank} / sit tight with the {rank} / stall with the {rank} / pass with the {rank} / {rank} to pass
    freeze it with the {rank} / keep it where it is with the {rank} / I'll tread water with the {rank} / buy some time with the {rank}
    {rank} and leave it there / stand pat with the {rank} / park it with the {rank} / {rank} holds it / {rank} to stay
    hide behind the {rank} / the {rank} as a one / the {rank} as just one / {rank} but only as one / {rank} counting as one
    {rank} for just the one / count my {rank} as eleven / {rank} worth eleven / the {rank} for the full eleven / {rank} as the big number
    {rank} the low way / {rank} the high way / make the {rank} a one / make my {rank} count eleven / call the {rank} eleven
    use the {rank} as a one to stay under / {rank} and I'll take the eleven / low {rank} / small {rank} / big {rank} for eleven
    just one / only the one / one will do / one is plenty / as a one this time / count it as one / call it one / let it be one
    only one point / the full eleven / eleven this time / call it eleven / I'll take the eleven / eleven is better / go with eleven
    have it as eleven / I'll have it high / keep it low / the low one I think / the bigger of the two / the smaller of the two
    the {rank} going down / {rank} but take it off / {rank} to bring it down / the {rank} and subtract / use the {rank} to come back down
    back off with the {rank} / {rank} backwards / come down with the {rank} / I'll drop back with the {rank} / {rank} the minus way
    the {rank} as a minus / let's cool it down with the {rank} / get some room with the {rank} minus / {rank} going up
    the {rank} and add it on / {rank} the plus way / {rank} upwards this time / stick the {rank} on top plus
    take it off for goodness sake / minus of course / down obviously / definitely down / take away I think / subtract it I'm not daft
    better go down / I'd better take it off / we'll go down this time / let's come back down / knock it down a bit
    bring it down please before I bust / add it on this time / up we go / up it goes / plus of course / I'll add it / let's go up with it
    put it on top / adding please / double it with my {rank} / {rank} and double up / use the {rank} to double the total
    let's double up with the {rank} / {rank} doubled gets me {number} / double it to {number} / double {number} to {number}
    I'll double that / doubling it / double or nothing / double it and see / let's be greedy and double / go on double it
    double of course / the doubling one / twice that please / double up to make sixty six / halve it with my {rank}
    {rank} and cut it in half / use the {rank} to halve the total / slash it in half with the {rank} / chop that in half
    halve it down to {number} / half of {number} is {number} so halve it / I'll halve that / halving it / better halve it
    halve it quick / halve it for goodness sake / half is safer so half / the halving one / let's split that down the middle
    cut it down to size with the {rank} / make it {number} / let's make it {number} / take us up to {number} / I'll go to {number}
    bring it to {number} please / put it on {number} / I want it on {number} / land me on {number} / go for the {number}
    hit that {number} / {number} on the nose / {number} exactly please / straight to {number} / {number} it is / get me {number}
    I'll make {number} with the {rank} / play whatever makes {number} / the card that gets to {number} / the one that lands on {number}
    the one that makes it {number} / play the one worth {number} / the card that adds {number} / the one that counts {number}
    my {number} pointer / I'll add {number} / {number} more / put {number} on / put another {number} on it / up by {number}
    go up {number} / stick {number} on it / add on {number} with the {rank} / I'll play my smallest card / get rid of my biggest
    the lowest thing I have / whatever is lowest / whichever is the highest / my highest card please / the biggest I've got
    play the littlest one I have / throw the big one / dump the highest while I can / something small please / play something low
    the safest one whatever that is / play the picture card / the face card then / use the card I just drew
    play the new one straight away / not that one the {rank} / no not that play the {rank} / forget that play the {rank}
    leave that and play the {rank} / never mind the {rank} will do / on second thoughts the {rank} / on reflection the {rank}
    I've changed my mind the {rank} / I was going to wait but the {rank} / better make it the {rank} / then I'll do the {rank} instead
    the {rank} instead / let's switch to the {rank} / I'd rather the {rank} / I prefer the {rank}
    I'll hang on to the rest and play the {rank} / keep the others and use the {rank} / saving the good ones so the {rank}
    I'll keep my big ones back and go {rank} / {rank} for now / just the {rank} for the moment / {rank} first
    the {rank} first and the rest later / I think I'll put down the {rank} this time if that's alright
    I'm going to go ahead and lay down my {rank} / you know what let's just do the {rank} / tell you what I'll play the {rank}
    do you know I think I'll have the {rank} / I know I'll use the {rank} / right then let's be having the {rank}
    well I suppose I ought to play the {rank} / I guess we are going with the {rank} / looks like it's the {rank} / seems like the {rank}
    guess it's the {rank} / I don't like it but I'll play the {rank} / I don't know let's say the {rank} / no idea so the {rank}
    I can't think so just play the {rank} / can't go wrong with a {rank} / the {rank} can't hurt / a {rank} won't do any harm so play it
    I'm not sure but I'll try the {rank} / it doesn't matter so the {rank} / it's probably wrong but the {rank}
    I might regret this but the {rank} / this may be silly but the {rank} / wish me luck it's the {rank} / fingers crossed the {rank}
    touch wood the {rank} / deep breath the {rank} / brace yourselves the {rank} / drum roll the {rank} / ta da the {rank}
    behold the {rank} / long live the {rank} / all hail the {rank} / her majesty the {rank} / his majesty the {rank} / enter the {rank}
    make way for the {rank} / {rank} to the rescue / the {rank} saves the day / saved by the {rank}
    thank heavens for the {rank} play it / I shall play the {rank} / I shall be playing my {rank} / I'm for the {rank}
    I'm after playing the {rank} / I'm fixing to play the {rank} / I'll be having the {rank} / I'm going {rank} / I go {rank}
    going {rank} / we go {rank} / my move is {rank} / my turn and it's the {rank} / it's my go so the {rank} / I lay the {rank}
    I lead the {rank} / I throw a {rank} / I put {rank} / playing the {rank} now / I'll just pop my {rank} on there
    I'd love to play the {rank} / I wish to play the {rank} / I've decided to play the {rank} / the {rank} of hearts I think this time
    {rank} of spades and be quick / my {rank} the diamond / the club {rank} / let's lose the {rank} of clubs
    out with the {rank} of diamonds / a nice {rank} of hearts / the {rank} in spades / {rank} the heart one
    it's the {rank} of clubs for me / {rank} (saving|keeping|holding back|hanging on to) the {rank}
    (play|use|throw) the {rank} and (keep|save|hold) the {rank} [for later]
    (keep|save|hang on to) the {rank} and (play|use|go with) the {rank}
    the {rank} (is too big|would go over|is too risky|is no good|would bust me) so [play] the {rank}
    (not|never mind|forget) the {rank} (I'll play|let's have|go with) the {rank}
    (that would be|that will be|that must be|it would be|it must be|that has to be|I think it's|I bet it's|it's obviously) the {rank} [I think|then|surely]
    (thank goodness|lucky|good job|glad|just as well) I (kept|saved|hung on to|held on to|still have|picked up) (that|the|my) {rank} [I'll use it|play it|down it goes]
    (I've got|I have|here's|I still have|I just drew) a {rank} (so play that|I'll play it|let's use it|put it down|so that one)
    {number} (and|plus) {rank} (is|makes|gives|comes to) {number} (so|then) (play it|that one|I'll play that|the {rank})
    {number} (and|plus) {number} (is|makes) {number} so (the {rank}|play the {rank})
    (kill|nuke|smash|slay|yeet|torch|junk|trash|flick|zap|feed|slot|tuck|plant|park|flop) the {rank}
    (give|let's give|I'll give) (the|my|this) {rank} a (whirl|turn|run|chance|outing|go)
    ({rank}|the {rank}|my {rank}) (is fine|is good|is best|is safest|is okay|is next|is the one|is it|should do|ought to do|can go|has to go|goes|goes next|wins it)
    (I'll be|I'm being|let's be|going to be|I'm feeling) (stubborn|brave|careful|cautious|naughty|mean|daring|reckless|kind|sneaky) [and play|and go with|with] the {rank}
    (I've got|I have) both {rank} (play one|use one of them|let's lose one)
    (one of|either of|the first of) (my|the|those) {rank} [please|will do]
    the {rank} (is no use later|won't get any better|has to go sometime|is only in the way|is burning a hole in my hand) so (play it|now's the time|off it goes|let's lose it)
    (I haven't much choice|there's nothing else|I can't do anything else|it's my only safe card|it's all I can do|no way round it) [so] the {rank}
    (I know|ooh I know|wait I know|got it) the {rank}
    (I'll save|I'm saving|I'll keep|I'm keeping|I want to keep) my {rank} so [it's|I'll play] the {rank}
    (save|keep) the {rank} so (the {rank}|{rank} it is)
    (I'll|let me|let's|I'm going to) do (the|my) {rank} [then|this time|first|please|instead]
    if the {rank} (is too big|goes over|won't do|is no good) (it'll have to be|then it's|I'll play) the {rank}
    (is it me|my turn is it|me again) then the {rank}
    (I'll do|play|let's have) the {rank} (no wait|no sorry|no wait sorry|actually no|no hang on|I mean|or rather) the {rank}
    {rank} (no|no wait|sorry|actually) [make it|play] the {rank} / (I'll save|save|I'll keep|keep) (my|the) {rank} [so] the {rank}
    I'll save my {rank} so the {rank} / I'll save the {rank} so it's the {rank} / I'll keep my {rank} so the {rank}
    saving my {rank} so the {rank} / (I'll save|I'll hold) my {rank} (and go|and do|so I'll use) the {rank}
    (yeah|yes|yep|sure) (play|use|do|put down|go with) (that|the|this|my) {rank}
- intent: move
  details: {pick: mentioned}
  like: |
    go on then play that / fine play it / alright put that one down / that's the one play it / let's go with that / I'll have that one
    I'll take that one / that one then / that one please / okay do that one / use it then / throw that one in / pop it down
    stick that on / lay it down / chuck it on then / I'll go with your suggestion / I'll do what you said / play the one you said
    the one you just mentioned / good I'll play that / perfect play it / lovely that one / that's the one I want / then that's my card
    so that one / in that case play it / I'll use it now / down it goes / in it goes / send it / I'll risk it / I'll chance it
    play it anyway / that'll do play it / sounds good put it down
    (pop|put|stick|lay|throw|slap|plonk|chuck) (it|that|that one|this one) (down|on|in) [then]
    (I'll|let's) (play|use|go with|try|have|do) (that|that one|it)
- intent: move
  details: {pick: as_just_played}
  like: |
    same as him / same card as {name} / I'll play the same / I'll match that / I'll copy her / I'll do what he did
    two can play at that game same card / mine is the same as hers play it
- intent: what_if
  like: |
    what would happen if I played the {rank} / what happens if I put my {rank} down now / what if I were to use the {rank}
    what if I went for the {rank} / and if I go with the {rank} / say I played the {rank} what then / supposing I tried the {rank}
    just suppose I put the {rank} on / if I throw the {rank} where are we / if I lay the {rank} what's the total
    if I dropped the {rank} what would it be / imagine I used the {rank} / where would the {rank} get me / where does the {rank} land
    where would I be after the {rank} / where do we end up with the {rank} / what would we be on after the {rank}
    what does the {rank} bring it up to / what would the {rank} add up to / what's it come to with the {rank}
    what's the total if I use the {rank} / what number does the {rank} make / what do I get with the {rank}
    what would that be with my {rank} / how far would the {rank} take us / how close does the {rank} get me
    would the {rank} be too much / is the {rank} too big / is my {rank} too high now / would the {rank} tip it over
    will the {rank} push me past {number} / does the {rank} go over {number} / would the {rank} send me bust
    am I over if I play the {rank} / do I bust on the {rank} / would I go past with the {rank} / is there room for the {rank}
    does the {rank} fit / will the {rank} still fit / can I squeeze in the {rank} / does the {rank} keep me under
    do I stay under {number} with the {rank} / would the {rank} overshoot / is the {rank} okay / is the {rank} alright to play
    am I alright with the {rank} / am I safe with the {rank} / would I be okay playing the {rank} / is the {rank} safe now / {rank} safe
    is it dangerous to play the {rank} / is the {rank} a bad idea / would it be silly to play the {rank} / would the {rank} be daft
    is the {rank} a risk / how risky is the {rank} / any danger with the {rank} / is the {rank} going to hurt me
    will the {rank} get me in trouble / can the {rank} go wrong / the {rank} wouldn't hurt would it / the {rank} is safe isn't it
    would I lose a token with the {rank} / does the {rank} cost me anything / will I lose a life if I play the {rank}
    what would the {rank} cost me / do I get penalised for the {rank} / do I pay if I use the {rank}
    how many would I lose with the {rank} / would {name} lose one if I played the {rank} / would the {rank} take a token off him
    do I score with the {rank} / would the {rank} win it / would the {rank} end the round / does the {rank} get me anything
    does the {rank} make {number} / would the {rank} get me to {number} / will the {rank} land on {number}
    does my {rank} hit {number} exactly / is it {number} with the {rank} / would that be {number} if I played the {rank}
    the {rank} would make {number} wouldn't it / {rank} makes {number} right / {rank} gets me {number} doesn't it
    that would be {number} with the {rank} yes / am I right that the {rank} makes {number} / is {rank} enough to reach {number}
    what's {number} plus {rank} / what is {number} and {rank} / {number} and {rank} is what / {number} plus {rank} makes what
    how much is {number} and a {rank} / {number} add {rank} what's that / {number} and {rank} comes to what
    {number} plus {rank} is {number} right / {number} and {rank} is {number} isn't it / is {number} plus {rank} {number}
    what's {number} with a {rank} on top / add the {rank} to that for me what is it / do the sum for the {rank}
    help me add the {rank} on / work out what the {rank} would make / I can't add up what does the {rank} make / what if I doubled
    what would doubling give me / what does it double to / what's double {number} / what's twice {number} / what's that doubled
    if I double it where are we / would doubling take me over / is it safe to double / can I double without going bust
    what if I use the {rank} to double / does doubling make {number} / what would I get by doubling the total / what if I halved it
    what would halving make / what's half of {number} / what's half of that / what does it halve to / if I cut it in half what's left
    where does halving leave us / would halving land on {number} / what do I get if I halve with the {rank} / and if I halve instead
    what would it be halved / what if I take ten off / what's {number} minus {rank} / what would it be if I subtract
    and if I went down with the {rank} / where would minus leave me / what if I add the {rank} instead / would adding be too much
    what if the {rank} goes up / what if the {rank} counts as eleven / and the {rank} as a one what's that / what would {rank} high make
    would eleven take me over / what about as eleven / what would it be as a one / is eleven too many / {rank} low gives what
    I'm tempted by the {rank} what would it do / I'm thinking the {rank} is that wise / I'm nervous about the {rank}
    I'm not sure about the {rank} is it safe / I was wondering about my {rank} / I'm eyeing the {rank} would that work
    thinking of the {rank} what does that give / before I play it what does the {rank} make
    don't play it just tell me what the {rank} makes / without playing it what would the {rank} do / just checking the {rank}
    just asking what about the {rank} / out of curiosity the {rank} would make what / how about if I used the {rank}
    what about my {rank} / what about the {rank} instead / and the {rank} what would that make / and with the {rank}
    and what would the {rank} do right now / how would the {rank} go / how's the {rank} looking / would the {rank} work
    would the {rank} help / would the {rank} be any use here / does the {rank} do anything for me here
    is there any point playing the {rank} now / what use is the {rank} on {number} / should I try the {rank} / ought I to play the {rank}
    do you think the {rank} / is now a good time for the {rank} / who would I skip with the {rank} / who misses out if I play the {rank}
    who loses their go if I put the {rank} down / if I play the {rank} is it my turn again / do I go again after the {rank}
    whose turn would it be after my {rank} / if I play the {rank} does it go back to {name} / would the {rank} skip {name}
    if I reverse who goes next / what would the {rank} leave for {name} / could he hit {number} after my {rank}
    would the {rank} set him up / (what is|what's|how much is) {number} (plus|and|minus) ({rank}|{number})
    {number} (plus|and) ({rank}|{number}) (is|makes|would be|comes to) (what|{number} isn't it|{number} right|{number} is it|{number} am I right)
    {number} (and|plus|minus) {rank} / {number} plus {number}
    (is|would) the {rank} [be] (too big|too much|too high|over|too many) [now|then]
    the {rank} (is|would be) too (big|much|high) (is it|isn't it|right)
    (what|where) (does|would|will) (that|it) (come to|add up to|leave us|get me|make) with (the|my) {rank}
    (I'm|I am) (worried|nervous|unsure|wondering|curious) about (the|my) {rank}
    if I (play|use|put down|go with|try) (the|my) {rank} (do I|will I|would I) (lose one|go over|get it|score|win|be safe|hit {number}|get another go)
- intent: what_if
  details: {pick: mentioned}
  like: |
    what would that come to / and what does that one make / where would that leave me / would that take me over / is that too much
    would that be too big / is that one okay to play / would that cost me / will that lose me a token / what happens if I do that
    what if I did / would I be safe with that one / is that going to bust me / does that one fit / and if I played it
- intent: negated
  like: |
    no not the {rank} / I don't want the {rank} / I don't want to lose my {rank} / I'm not using the {rank} yet / I'm keeping the {rank}
    I'll keep hold of the {rank} / I'll save the {rank} for later / I want to save my {rank} for the end / the {rank} stays
    the {rank} stays in my hand / leave my {rank} alone / hands off the {rank} / don't you dare play the {rank}
    definitely not the {rank} / not the {rank} whatever you do / better not play the {rank} / I'd best not use the {rank}
    the {rank} is no good then / so the {rank} is out / forget the {rank} / rule out the {rank} / saving the {rank}
    keeping my {rank} back / holding the {rank} in reserve / I'll sit on the {rank} / I'll need the {rank} later / not that one
    no not that card / I don't want that one / don't play that / don't play it yet / wait don't put it down / I won't do that then
    I was only asking don't play it / I didn't say play it / don't play anything yet / well I won't be playing that / not that then
    (don't|do not|please don't|never) (play|use|throw|drop|touch|waste|burn|lead|pick|choose) (the|my|that) {rank} [yet|now|please]
    don't (go|bother|start|open) with the {rank} / don't (even|ever|just|you) (think about|try|play) the {rank} / don't {number} {rank}
    don't do the {rank} / don't put {number} on with the {rank} / don't make it {number} with the {rank} / don't let the {rank} go
    don't give him the {rank} / don't make me play the {rank} / don't (take|have|send|risk|chance|try|lose|spend) the {rank}
    (I'll|I want to|let's|I'd better|I'm going to) (hang on to|hold on to|keep|save|hold back) (the|my) {rank} [for now|for later|a bit longer]
    (no|no no|wait) (keep|save|leave) (the|my) {rank}
    (oh no|no|gosh no|oh) (I don't want that|not that|I won't do that|I don't want to do that|that's no good then|let's not do that)
    (no way|no chance) (play|I'm playing|am I playing|I'd play|will I use) the {rank} / the {rank} (no way|no chance|never) [play]
    no way play {rank} / no chance play {rank} / (without|except|neither|nor|avoid|stop) (play|playing) the {rank}
    {rank} (but|not|without|except|neither|nor|keep|forget|avoid|stop|save) play / {rank} but play / but play {rank}
    {rank} (can't|won't|don't|never) play / {rank} save play / {rank} keep play / {rank} (save|keep) (it|that|for later|play later)
    (save|keep) play {rank}
- intent: correct
  like: |
    no I said {rank} / I said the {rank} not that / no no the {rank} I said / that's not it I wanted the {rank}
    I actually wanted the {rank} / I meant my {rank} / sorry I meant to say the {rank} / I was going for the {rank}
    it was the {rank} I meant / you heard wrong I said {rank} / you've played the wrong one I asked for the {rank}
    wrong one it should be the {rank} / oops I wanted the {rank} / my mistake I meant the {rank} / change that to the {rank}
    swap that for the {rank} I misspoke / scratch that the {rank} / scrap that make it the {rank} / correction {rank}
    typo I meant {rank} / I meant minus / I meant to take it off / no I wanted to add / I said halve / I meant double
    no I wanted it as one / I meant eleven / it was supposed to be minus / that should have been eleven / I wanted it halved
    that's not the one I meant / I didn't mean that card / that wasn't what I wanted / I never asked for that
    you've put the wrong card down / hey I didn't pick that / I didn't want that played / oh no wrong one / I said the wrong thing
    I misspoke / that came out wrong / you misheard that / I pressed the wrong one
    I was only thinking out loud I didn't mean to play it / that was an accident
    [no|hey|hang on|wait] (that's|that is|that was) not (what I said|what I meant|what I asked for|the one I said|the card I wanted|my card)
    [no] (scratch|scrap|cancel|strike) that [the|I meant|make it] {rank} / no ({rank}|the {rank}) I (said|meant|wanted) [{rank}]
- intent: undo
  like: |
    can I take that one back / let me take my card back / give me that card back / I'd like that go again / can we go back a move
    can I have another try at that turn / undo my last go / undo that for me would you / roll that back / wind it back one
    back up a move / rewind that / take backs / am I allowed to take it back / could we pretend that didn't happen / let me redo that
    can I change my mind about that card / I'd like to try that differently / pick that card back up / reverse what I just did / revert
    ctrl z / bad move undo it / put things back as they were before my move
    (let me|can I|could I|I want to) (do|have|take|try|play) (that|my|the last) (turn|move|go) (over|again|back)
    (misclick|mistype|typo|wrong button|fat finger|my mistake|oops) (undo|take it back|go back)
    (can|could|may) I (have|get|take) (it|that|that one|that card|my card) back
    (let me|I'd like to|can I) (do|redo|replay) (that turn|that move|that go) over
- intent: pass
  like: |
    I'll pass / I'd like to pass please / pass me this time / I'll sit this turn out / skip my turn / skip me / I'll miss this go
    can I skip my go / can I just not play this time / I'll give this turn a miss / I don't want to play any of these / I'll knock
    can't go / leave me out this turn / I'd rather not put anything down / let {name} go instead of me / I'll stand
    (can I|could I|may I|I'll|let me|I want to) (sit|miss|skip) (this one|this turn|this go|a turn|my go) [out]
- intent: compare
  like: |
    what would each of my cards make / go through what each card would do to the total / tell me where each one takes us
    what do they all come to / give me the totals for all three / what are my possible totals / run the numbers for me
    do the sums for each card / add each one up for me / what would my options make / lay out my moves / all outcomes
    what does each give / what would the {rank} and the {rank} make / what do I get with the {rank} and what with the {rank}
    how do the {rank} and the {rank} compare / compare my {rank} with my {rank} / {rank} against {rank}
    what's the difference if I play the {rank} or the {rank} / how is the {rank} different from the {rank} here
    where do the {rank} and the {rank} each take me / would the {rank} or the {rank} go over / are the {rank} and the {rank} both safe
    do both the {rank} and the {rank} bust me / so the {rank} and {rank} would both go over / is either the {rank} or the {rank} safe
    totals for {rank} and {rank} / (are|would) the {rank} and [the] {rank} both (too big|safe|too much|okay|go over|be over)
    [so] (both|neither) (the {rank} and the {rank}|of them) (go over|are too big|would work) (do they|are they|right)
    (what's|what is) the difference (between|with) [playing] [the] {rank} (and|or) [the] {rank}
- intent: compare
  details: {advise: true}
  like: |
    which is better the {rank} or the {rank} / should it be the {rank} or the {rank} / {rank} or {rank} what would you say
    would you go {rank} or {rank} / do I play the {rank} or keep it and use the {rank} / is the {rank} a better bet than the {rank}
    am I better off with the {rank} or the {rank} / I can't choose between the {rank} and the {rank}
    I'm torn between my {rank} and my {rank} / it's between the {rank} and the {rank} / which is safer the {rank} or the {rank}
    what's smarter here {rank} or {rank} / {rank} or {rank} help me out / {rank} or {rank} your call
    which should go first the {rank} or the {rank} / which do I get rid of the {rank} or the {rank}
    would the {rank} be wiser than the {rank} / {rank} or {rank} which one / better to play {rank} or {rank} / should I add or subtract
    is it better to go up or down / one or eleven which is best / should I double or halve here / which way is better plus or minus
    high or low what do you think
- intent: hint
  like: |
    what do you think I should do / what would you play if you were me / I could do with some advice
    I haven't the foggiest what to play / I've no idea which one to put down / I can't make up my mind / help me out which card
    give me a nudge / give us a steer / point me at a card / any thoughts / any bright ideas / what's your advice / what's your pick
    what's the play / what's the move / best card / best option / top move / optimal play / recommendation please / suggestion
    which one should I put down / which of these is best / what's my best bet / what's the sensible thing here / what ought I to play
    what's the clever move now / what would an expert do / what would you go with / tell me what to play / just tell me which card
    I need a bit of help with this hand / can you help me choose / I'm stumped / I'm in a pickle what do I play
    how do I get out of this / what's the least bad card / which card do I need / which one is it / what's the answer
    I can't do the sum which is it / a little clue please / is there a good move here
    (what|which one|which card) (do you think I should|would you|ought I to|am I best to|had I better) (play|do|use|put down|go for) [here|now]
    (what's|what is) (optimal|best|the best play|the right move|my best move|the smart play) [here|now]
- intent: hint
  details: {offer_the_move: true}
  like: |
    you choose for me / you decide / you pick one and play it / pick for me / choose one for me and play it / play for me
    play this one for me / just play whatever is best / play the best one for me / do my turn for me / take my go for me
    you take this one / I'll leave it to you / I'll let you choose / dealer's choice / surprise me / auto play / autoplay this turn
    play anything I don't mind / put down whatever you like / you do it / go ahead and play what you think / make the move for me
    any card will do you pick / do whatever you think best
    (you|can you|why don't you) (pick|choose|decide|play|go) (for me|one for me|this time|instead|on my behalf)
    (just|please) (do|play|pick) (whichever|whatever) (you think|is best|you like|you'd play)
    you pick for me i can not decide / i can not decide so you choose
- intent: hint
  details: {for_the_last_move: true}
  like: |
    was that the right thing to do / was that a good move / did I do the right thing / did I pick the right one
    was that clever or stupid / was that a daft thing to play / was that sensible / did I do well there / how was that
    how did I do there / was that the best I could do / could I have done better just then / was there a better card
    is that what you would have played / would you have done that / what would you have played / did I just make a mistake
    have I messed up / was that a blunder / should I have kept that / should I have played the {rank} instead / was the {rank} a mistake
    was I right to play the {rank} / rate that move / good move or not / that was right wasn't it
    was (that|it|my move|that last one) (a silly|a sensible|the right|a good|a bad|the best|a clever) (thing to do|move|play|choice|idea|one)
- intent: why
  like: |
    why that one / why do you say that / why the {rank} / why would you pick the {rank} / how come that one
    what's so good about that one / what's good about the {rank} here / why is that the best / why is that better than the others
    what's your reasoning / what's the thinking there / explain your choice / tell me why / and why is that / why though
    any particular reason / on what grounds / how do you work that out / how did you decide that / convince me
    are you sure about that one why / why not the {rank} instead / what's wrong with the {rank} / what are the odds
    what are my chances with that / give me the percentages / reasoning
- intent: safe_cards
  like: |
    which of mine are safe / have I got anything safe / is anything safe / anything safe to play / what can I play safely
    what won't cost me / what can I put down without losing a token / which ones keep me under / is there a card that doesn't go over
    do I have anything that keeps me out of trouble / what's not going to bust me / which cards would take me over
    which ones are dangerous / what should I steer clear of / are any of them okay / are they all safe / do they all go over
    are they all too big / is there any way out / can I survive this / can I get through this without losing one
    am I going to lose one whatever I play / any outs / safe plays / what fits / what can I play that does no harm / which are harmless
    is there anything that won't do damage
    (which|what) (of these|of my cards|ones|cards) (won't|will not|don't|can't) (hurt me|get me into trouble|cost me|take me over|lose me a token)
    (is there|have I got|do I have) (anything|something|a card) (safe|harmless|that won't hurt|that fits|that keeps me under)
- intent: total
  like: |
    what's the total now / what are we on now / where's the count / what's the number / what number is it / what's it up to now
    what have we got up to / how high is it now / what's the pile on / what's it standing at / remind me what the total is
    I've forgotten the total / I missed the number / what was the number again / tell me the running total again / just the total
    just the number please / how much is it now / what's the count now / count please / current count / total check / pile
    where's the pile at / what did it go to / what's the new total / so what does that make it / are we still on {number}
    we are on {number} aren't we / is it {number} now / did you say the total was {number} / what am I adding to
    what's the score on the pile / what's on the table now / (I've lost|I lost|I keep losing) track of the (count|total|number|pile)
- intent: hand
  like: |
    what have I got now / what's in my hand again / read my cards out again / tell me my cards one more time / remind me what I've got
    I've forgotten what I'm holding / what were my cards / what are my three / what am I left with / what have I got to play with
    what do I have to choose from / go over my hand / let's hear my cards / can I hear my hand again / cards please / my hand please
    hand check / what did I get dealt / what's my new hand / what cards have I got this round / what else is in my hand
    and what are the other two / what was the third one / list what I have / what have we got in my hand then / have I got a {rank}
    do I still have the {rank} / is there a {rank} in my hand / I've got a {rank} haven't I / I have a {rank} don't I
    didn't I have a {rank} / I thought I had a {rank} / did you say I have a {rank} / am I still holding that {rank} / got a {rank}
    any {rank} in my hand / {rank} in my hand / do I hold any {rank} / how many {rank} have I got / is one of them a {rank}
    have I a {rank} left / where's my {rank} / which suit is my {rank} / have I got any picture cards / what's my highest card
    what's my lowest / (what|which) (is|was) (my|the) (first|second|third|middle|last|other) (card|one) [I have|in my hand|again]
    (read|tell me|remind me of|what are|give me) (my|those|the three) cards [again|then|once more]
    (I've got|I have|I do have|I still have|there's) a {rank} (haven't I|don't I|right|isn't there|have I|somewhere)
    (I've forgotten|I forget|I forgot|I can't remember|I've lost track of) (my cards|my hand|what I've got|what cards I have)
    (read|tell me|say|go through) my (cards|hand) [again] slowly
- intent: drawn
  like: |
    what did I just pick up / what did I get / what card did I just get / what was the card I drew / what's the new one
    what's my new card / which one is new / what came up / what did you just give me / what did you just deal me / what was I just dealt
    what did I draw just then / I missed what I picked up / I didn't catch the new card / say the new card again / what replaced it
    what did I get instead / what did I get back / what came off the deck for me / what was my draw / my draw / drew what
    what have I just drawn / what was that last one I got / did I pick up a {rank} / was that a {rank} I drew / what'd I pull just now
    latest card I got / (what|which) (card|one) (did I|have I) just (get|got|draw|drawn|pick up|picked up|been given|been dealt)
    what (was|is) (that|the) (card|one) I just (got|drew|picked up|pulled|was given)
    (what's|what is|what was) the (one|card) (I've just been|I was just|you just) (handed|given|dealt|passed)
    (what|which card) (came|came in|turned up|arrived|did I pull|did I draw|did I pick up) (that time|for me|just then|after my go)
- intent: tokens
  like: |
    how many tokens have I got now / how many lives do I have left / what's the score now / what are the scores / scores please
    score check / how do the tokens stand / how are we doing for tokens / how many have we each got / how many has everyone got
    how many has {name} got left / how many is {name} on / what's {name} down to / how many has he got now / how many does she have left
    and how many have they got / how many have I got left / what am I down to / am I down to my last one / is he on his last token
    so she has only two left / he has just one left has he / I've still got {number} haven't I / is that {number} each
    are we level on tokens / token count / chip count / lives / everybody's tokens / tokens for everyone / remind me of the score
    how many have I lost so far / how many more does he have to lose / who has how many / stacks / is {name} nearly out
    how many lives between us
    (tokens|lives|chips|scores) (all round|all around|each|for all|for everybody|for both of us|of all players|across the table|update|remaining)
    (so|and) (he|she|{name}) (has|is on|is down to|has only got) (one|{number}|the one|one token|{number} tokens) [left] [now|right|is that it]
    (how many|what) (has|does) (he|she|{name}) (got|have) left
    how are we both doing / how are we all doing now / who is on one / who is down to one / am i still alive / what is {name} on
- intent: leader
  like: |
    who's winning now / who's in front / who's ahead at the moment / am I winning / am I still ahead / am I in the lead yet
    who's got the most / who's got the most left / who has the fewest / who's losing / who's last / who's at the bottom
    who's doing worst / who's doing the best / who's closest to going out / who's lowest on tokens / who's the one to beat
    is {name} beating me / is he ahead of me / am I beating her / am I doing alright / how am I getting on against them / am I far behind
    are we neck and neck / is it a tie / who's on top / who's shortest / where do I rank / so who won / did I win / have I won then
    (who is|who's) (low|lowest|short|shortest|highest|best off|worst off) (on|for|in) tokens
    who is (doing|playing) (best|worst|better) [of us|out of everyone|so far]
    does that mean i have won / so have i won now
- intent: turn
  like: |
    is it my go / is it me now / is it my turn again / it's me is it / me now / my turn is it / am I on / am I up now
    is it back to me already / is it still my turn / oh is it me / are you waiting on me / is that me to play / do I go now
    should I be playing / whose go is it now / whose turn is it now / who's up / who's to play / who are we waiting on / is it {name} now
    is it his go or mine / has he been yet / have I had my go / so it's my go again / back to me then is it / who's playing this turn
    on me / (do I|should I|can I|shall I) (go|play) (now|yet|next or is it him) / is it (me|my go|my turn|mine) (now|yet|again|already)
- intent: next_player
  like: |
    who comes after me / who goes next / who's up next / who plays after I do / who's next after this / who gets it after me
    who am I passing to / who's following me / is {name} after me / is it {name} next / who's after {name} / who comes after her
    who's on my left / next up / who's next in line / who has to deal with my card / and then whose go is it
    who will it be after my turn / who's behind me in the order
- intent: direction
  like: |
    which way are we going now / which way round is it / what direction is play going in / are we going clockwise
    is it still going the same way / has it turned round / are we going backwards now / did the direction just change
    is it reversed at the moment / what order are we playing in / what's the order now / order of play / play order
    tell me the order of turns / who goes in what order / which way is it moving / is it going left or right / has it switched back
    rotation / I've lost track of which way we are going
    (why|how come) (did|does|is) {name} (go|play|going|playing) (before|after) ({name}|me) [now|this time]
    (how come|why is it) {name} (went|played|goes|comes) (before|after) ({name}|me)
    (why|how come) (are we|is it|is play) going (backwards|the other way|the wrong way|in reverse)
    (turn|seating|playing|table) order [please|now]
- intent: round
  like: |
    what round are we on / which round is this now / what number round is it / how many rounds have we done / how many rounds have we had
    is this still the first round / is this a new round / are we in round {number} / round number
    how far into the game are we in rounds / remind me which round it is / is it the same round
- intent: deck
  like: |
    how many cards are left / how many left in the pack / how many cards still to draw / what's left in the draw pile
    is the deck nearly gone / are there many cards left / how much of the deck is left / are we about to run out of cards / deck count
    cards remaining / how many in the stock / how deep is the deck now / is the pack getting low / how many undealt cards
    how many more cards to pick up from
- intent: players
  like: |
    who am I playing / who am I playing against today / who's at the table with me / who else is in this game / who are the others
    who are my opponents / what are their names / what's the other player called / how many of us are there / how many am I up against
    is it just me and {name} / is it just the two of us / who is {name} / who's this {name} / who on earth is {name}
    who is that {name} you keep talking about / and who's {name} then / is {name} a computer / is {name} a real person or a machine
    are they real people / am I playing a human / what level is {name} / how good is {name} / are they easy or hard
    what difficulty is this / what are the bots set to / who's still in / is {name} still in / who's been knocked out
    who's left in the game / lineup
    (who|what level|what difficulty) (is|are) ({name}|he|she|they|the bots) (on|set to|set on|playing at) [hard|easy]
    (there's|there are) several of them [this time] who are they
    (who's|who is) (this|that) {name} (you keep mentioning|person|you mentioned|I'm playing)
    is {name} (a real person|a person|human|a machine|a bot|the computer|real) [by the way|or not]
- intent: status
  like: |
    where are we up to / where had we got to / where was I / so where were we then / remind me where we are / what's going on in the game
    what's the state of things / how do things stand now / give me a recap / quick recap please / give me the rundown
    catch me up I was away / I've lost the thread where are we / I've completely lost track / what's the position
    tell me everything again / give me the whole picture / sum it all up for me / sitrep / game state / full status
    how's it all looking / what's happening now / update me / total hand and score all of it
    (where|so where) (were we|had we got to|was I|did we get to|did we leave it) [again|before that|in the game]
    where does that leave us / where does that leave me
- intent: last_plays
  like: |
    what did {name} just play / what did {name} put down / what did {name} do / what did {name} do just now / what was {name} card
    what was that {name} played / what did he play / what did she just put down / what did he throw / what did they play
    what did they all do / what did the others put down / I missed what {name} did / I didn't catch his card / what did {name} go with
    what did {name} lay / which card did she use / {name} played what / {name} last move / {name} last card
    tell me what {name} did again / did {name} play a {rank} / was that a {rank} he played / did she just double it / did he take ten off
    did {name} reverse / did {name} go over / has {name} just skipped someone / what just happened / what happened just then
    what did I miss / that was quick what happened / go over the last few turns / what were the last couple of cards / last three plays
    last few moves / recent moves / what's been played since my turn / what happened since I last played / what was the last card down
    what did I just play / what did I put down last / who played the {rank} / who put that down / who doubled it / who just lost a token
    who hit {number} / replay the last turns / play by play
    (what is|what's|what was) (on top|the top card|on top of the pile|the card on top)
    did (he|she|{name}) just (halve|double|reverse|skip|subtract|add) [it|me|ten]
    (what|which card) did ({name}|he|she) (play|do|put down|throw|lay|use|drop) [just then|just now|there|that time|a moment ago]
- intent: discards
  like: |
    what's been played so far / which cards have gone already / what cards have we seen / what's in the discard pile / read me the pile
    list everything that's been played this round / what's already out / what has come out so far / cards gone
    go through the used cards / how many {rank} have gone / how many {rank} have been played so far / how many {rank} have we had
    have any {rank} come up yet / any {rank} out yet / any {rank} played / are all the {rank} gone / have all the {rank} been used
    are there any {rank} left / how many {rank} are left / how many {rank} are still out there / how many {rank} are still to come
    has a {rank} been played yet / has anybody used a {rank} / have we seen a {rank} this round / {rank} played so far / {rank} gone
    {rank} count / {rank} left / count the {rank} for me / is that the last {rank} / was that the fourth {rank}
    could there still be a {rank} about / how many {rank} are in the discards / how many {rank} have turned up / {rank} seen
    (is|are) (the deck|the pack|we|everyone) out of {rank}
    how many {rank} (are|have been|were) (out|gone|played|used|seen|down) [so far|already|this round]
    (have we had|have we seen|have they played|has it been) all (four|the|of the) {rank} [yet|now]
    (are|were) all four {rank} (gone|out|played)
- intent: milestone
  like: |
    how far to {number} / how far are we from {number} / how far off is {number} / how many more to {number} / how many to reach {number}
    how much more do I need for {number} / what do I need to make {number} / what would I need to land on {number}
    how many short of {number} am I / what's the gap to {number} / how close are we to {number} / how near is {number}
    how much is left before {number} / {number} is how far / how many away is {number} / distance to {number} / points to {number}
    what's needed for {number} / what gets me to {number} / what card would I need for {number} / have I got anything that makes {number}
    is there a card that would land on {number} / can I reach {number} from here / is {number} within reach / are we past {number} yet
    have we gone by {number} already / what's the next milestone again / what's the next big number / which number am I aiming for now
    what's the next target / what's the next one to watch out for / how far to the next one / how much room is there
    how much room do I have left / how much space before I go over / how much can I add without going over / how high can I go
    what's the most I can put on / how close is it to the limit / are we near a milestone / are we getting close
    what's coming up next milestone wise / headroom / gap / how many do I need
    how (many|much) (more|further|is left) (till|until|before|to) (we get to|we hit|I reach) {number}
    (room|gap|distance|how far|how many) (to|until|before|from) {number}
- intent: cause
  details: {of: own_loss}
  like: |
    why did I just lose a token / why have I lost one / what did I lose that for / how did I lose one / how come I lost a life
    why did that cost me / why did that cost me two / why am I down one / why am I a token short / where has my token gone
    what happened to my token / who took my token / why did you take one off me / why was I docked / why am I being punished
    why do I have to pay / why am I the one losing a token / what was that for / what did I do / what have I done wrong
    what did I do to deserve that / I lost a token what for / I lost one how / hang on I lost a token / wait did I just lose one why
    how is that my fault / why did I drop a chip / lost one why / why minus one for me / but I didn't go over
    I didn't do anything and I lost one / it wasn't even my turn and I lost a token / he played it so why do I lose
    {name} hit {number} so why did I lose one / why do I lose when she lands on it / she got {number} and I get punished
    he makes {number} and it costs me / I was under ninety nine so why did I lose / I thought I was safe why did I lose
    I thought that card was fine what happened / I only played a {rank} why did that lose / how did the {rank} cost me a token
    I had {number} tokens a minute ago / I had more tokens than that / why have I only got {number} left / why two tokens and not one
    why did I lose two that time / explain why I lost that token / I don't understand why I lost one / how did I bust / why am I out
    how come I'm knocked out / [and] (I'm|I am|why am I) the one who (pays|loses|gets punished|loses a token|suffers)
    (he|she|{name}) (got|hit|made|landed on) {number} (and|but|so why do) I (pay|lose one|lose a token|get docked)
    I (lost|dropped|lose) (one|a token|two|a life) (why|how|for that|for what|again why|did I)
    [but] I (didn't|never) [even] (go over|bust|play|do anything|pass it)
    (why|how) (did|do|have) I [just] (drop|dropped|lose|lost|pay) (one|two|a token|that one) [there|then|that time]
    why (did I get|was I|am I|do I get) (hit|dinged|docked|fined|charged|penalised|stung) [for that|there]
    (I've|I have|I'm on) (a token|one) (fewer|less) [than before] [why]
    what (did I|have I) (lose|lost|get docked|pay|get penalised) [that|one|a token] for
    (why|how come) (that|it|the {rank}|his card|her move) cost me [a token|one|two]
    what (did I do|have I done) (wrong|to lose one|to lose that) [there|this time]
    (where|how) (did|has) (my token|that token|one of my tokens|my life) (go|gone|disappear|vanish)
    (why|how come) (do I lose|I lose|I pay|am I paying) (when|if) (he|she|{name}) (hits|gets|lands on|made) {number}
    what was (that one|that token|that penalty|that loss) for / what (made|caused) me [to] lose (one|two|that)
- intent: cause
  details: {of: other_loss}
  like: |
    why did {name} lose a token / why did {name} just lose one / how come {name} lost one / what did {name} lose that for
    why did he lose a life / why did she drop one / why did they both lose one / why did they all lose a token / what did {name} do wrong
    what did he do to lose that / why is {name} down one / how did {name} lose two / why did that cost him / why did she have to pay
    {name} lost one why / he lost a token what for / did I make him lose that how / why has {name} gone out / how come {name} is out
    what knocked {name} out / where has {name} gone / why isn't {name} playing any more / what happened to {name}
    why did the others lose and not me
    (why|how come|how) (did|has) (he|she|{name}) (get docked|get hit|get penalised|lose one|lost one|drop a token|go bust|get knocked out)
    what did (he|she|{name}|they) (get docked|lose one|lose a token|get penalised|pay) for
    (why|how come) (is|are) (he|she|{name}|they) (out|gone|eliminated|down a token|out of the game|losing tokens)
    what (made|caused) ({name}|him|her|them) [to] lose (one|two|that|a token)
- intent: cause
  details: {of: skip}
  like: |
    why was I skipped / why did I miss my turn / why did I miss a go / why didn't I get my turn / why didn't I get to play
    what happened to my go / where did my turn go / you missed me out / you skipped me / hey you forgot my turn / did I just get skipped
    did I miss my turn / how come I was left out / why did it jump over me / it went straight past me why / I never got a go
    I didn't get to play / wasn't it my turn / it should have been my go / why did {name} go twice / how come he played two in a row
    why does she get another go / {name} just had two turns / why did {name} miss a turn / why didn't {name} play
    how come {name} didn't go / why is it me again / why do I get another turn / how come it's back to me so soon / why am I going twice
    (why|how come) (didn't I|don't I|I didn't|did I not|haven't I) (get|have|had) (a go|my go|a turn|my turn|to play)
    (why|how come) (was I|did I get|am I being|was {name}|did {name} get) (skipped|missed|passed over|left out|jumped)
    (what about|what happened to|where's|don't I get) my (turn|go)
    (why|how come) (did|does) ({name}|he|she) (get|have|take) (two goes|two turns|another turn|an extra go)
- intent: cause
  details: {of: total}
  like: |
    why is the total {number} / how did it get to {number} / how did we get to {number} so fast / how is it {number} already
    why is it only {number} / where did that {number} come from / it was {number} a second ago what happened
    I thought it was {number} why is it {number} / wasn't it {number} just now / how did it go from {number} to {number}
    why did it jump like that / why has it shot up / how did it get so high / why did the total drop / why has it gone down
    how come it went down / how come it's lower now / why did the number go backwards / what made it go down / what made it jump
    who brought it down so much / why did it halve / why has it doubled / why didn't the total move / why hasn't it changed
    why is it still {number} / how come it stayed the same / he played a card and nothing changed why / my {rank} didn't add anything why
    the total didn't go up / that doesn't add up / shouldn't it be {number} / I make it {number} how did you get {number}
    explain that total / how did you get that number
    (how|why) (did|has|is) (it|the total|the count|the number) (get|got|gone|go|come|back) [back] (down|up|to {number}|down to {number}|up to {number}) [again]
    (why|how come) (didn't|hasn't|doesn't) (it|the total|the number) (change|move|go up|budge)
    (how|why) (is it|is the total|are we on|has it become|did it become) {number} (now|already|all of a sudden|again)
    (it was|we were on|I thought we were at) {number} (a minute ago|just now|before|last time) (how is it {number}|what changed|why is it {number}|where did it go)
    (why|how come) (is it|it's|is the total|are we) (still|stuck) [on|at] {number}
    (how|why) did (it|the total|the number) (leap|jump|climb|plummet|shrink|fall|shoot up) [so much|so far|to {number}|like that]
- intent: cause
  details: {of: round}
  like: |
    why are we back at zero / why has it gone back to nothing / why did the total reset / how come we are starting again
    why did it start over / why did the round end / what ended the round / why is that the end of the round / why is it a new round
    how come it's round {number} already / why have I got different cards / where did my cards go / what happened to my hand
    my cards have all changed / who took my {rank} I had one a moment ago / why did you deal again / why the new deal
    why did you reshuffle / we were nearly at ninety nine and now it's tiny why / it was in the nineties how is it so low now
    why did everything reset
    (how|why) (did we|are we|is it) (end up|get|go|all the way) back (at|to) (zero|nothing|the start|the beginning)
    (why|how come) (is it|it's|are we on|is this) (a new|another|the next) round
    (why|how come) (have|did|are) [all] my cards (changed|change|different|gone|new)
    (why|how come) (did|has) the round (end|ended|finish|finished|stop|restarted) [already|there]
- intent: cause
  like: |
    why did that just happen / what was all that about / how come that happened / what on earth happened there
    explain what just happened / I don't get why that happened / what brought that on / how did that come about / wait what why
    what went on there
- intent: rule_point
  like: |
    what's the aim of the game / what's the point of all this / what's the object / what am I trying to achieve
    what am I meant to be aiming for / what's the idea of the game / what's the basic idea / what is the goal exactly
    how do I actually win / how does anybody win / what do I have to do to win / what counts as winning / who wins in the end
    how do you know who's won / when is the whole game over / how does it end / win condition
    am I trying to get to ninety nine or avoid it / do I want the total to go up or stay low / is it good to have a high number
    is the idea to keep my tokens / is it last one standing / what's the purpose / what are we playing for
    so I just have to outlast them / how long does a game go on
    what (am I|are we|are you) [actually|really] (trying|supposed|meant|aiming) to (do|achieve|get) (in this game|overall|to win)
    (what's|what is) the (goal|aim|point|object|idea) [of the game|of this|here]
    (how|when) (does one|do you|does a player|do I|does somebody) [actually|finally] win [this thing|the game|overall]
    (is|isn't) the (aim|idea|goal|point) to (hit the numbers|keep my tokens|stay under|knock them out|get to ninety nine)
- intent: rule_point
  details: {point: suits}
  like: |
    do the suits matter at all / does the suit make any difference / do suits mean anything here / is the suit important
    does it matter that it's a heart / does it matter if it's red or black / do I have to follow suit / must I match the suit
    do I need to play the same suit as him / are hearts any different from spades / is a {rank} of clubs the same as a {rank} of hearts
    is there a trump suit / what are trumps / do I need to tell you the suit / should I care about suits / are the suits just for show
    what are the suits for / suits irrelevant / do colours count / does it help having all the same suit
    (do I|should I|must I) (need to|have to) (bother|worry|care|think) about (suits|the suit|hearts|clubs|spades|colours)
    (does|do) (the suit|suits|the colour|hearts and spades|clubs or diamonds) (matter|count|change anything|come into it|affect anything)
    does it (matter|make any difference|change anything) (that|if|whether) (they're different suits|they're the same suit|it's a spade|it's red|the suits don't match)
- intent: rule_point
  details: {point: starting_tokens}
  like: |
    how many tokens do we start with / how many lives do you get / how many did I have to begin with
    how many tokens does each player get at the start / what did we start on / how many chips to start
    does everyone start with the same number of tokens / did we all begin with {number} / how many lives do I get in a game
    what's the starting number of tokens / starting stack / how many did we each have at first
    how many (tokens|lives|of these|chips) (did|do) (we|I|you|players) (have|get|start with) (at the outset|at the start|to start|originally|initially|at first)
- intent: rule_point
  details: {point: hand}
  like: |
    how many cards do I hold at a time / how many cards is a hand / is it always three cards / do I only ever have three
    why have I only got three cards / do I get more cards / do I get a new card after I play / do I pick one up each time
    does my hand get topped up / will I run out of cards in my hand / do I have to ask for a card / do I need to draw or is it automatic
    do you deal me another one / when do I get another card / how many cards are we dealt / does {name} have three cards too
    how many cards do the others hold / are my cards replaced / what happens when I've used all three / cards per hand
    (do I|will I|do we) (always|only ever|keep|just) (have|get|hold) (three|three cards|the same number of cards)
    do (my cards|they|the cards in my hand) (run out|get replaced|refill|get topped up)
    do I (draw|pick up|get a card|get another) (after every go|each turn|straight away|by myself|automatically)
- intent: rule_point
  details: {point: must_play}
  like: |
    do I have to play a card / do I have to go / must I put something down / do I have to play even if it takes me over
    am I forced to play / is passing allowed in this game / are you allowed to pass / is there such a thing as passing
    can you ever skip your turn / what if I can't play anything / what if all my cards go over / what if I don't want to play any of them
    what happens if I can't go / what if none of my cards fit / is playing compulsory / do you have to play every turn
    can a player refuse to play
    do I (still|always|really) (have|need) to (play|go|put one down|play something) [if they're all bad|if I'll bust|every time]
    (is|are) (passing|passes|skipping your go|sitting out a turn) (allowed|a thing|possible|permitted)
- intent: rule_point
  details: {point: deck}
  like: |
    is it a normal pack of cards / is this an ordinary deck / how many cards are in a full deck / how many cards does the game use
    how many cards in the whole pack / what kind of deck is it / is it one deck or two / how many packs are we playing with
    are there jokers in it / any jokers / do we use all fifty two / are there four of each card / how many of each card are there
    how many {rank} are there in a pack / what's the deck made of / is it the usual fifty two cards / single deck
    how big is the pack to start with
    how many cards (are there|are|do you use) in (the|a) (pack|deck) (altogether|in all|to begin with|in total|all told)
    (is it|is this|are we using|do you use) (a normal|a standard|a proper|an ordinary|a full|one|a single) (pack|deck) [of cards|with jokers]
- intent: rule_point
  details: {point: reshuffle}
  like: |
    what happens when the deck runs out / what if we use up all the cards / what if there's nothing left to draw
    do the cards get shuffled again / do you reshuffle / when do you reshuffle / is the pile shuffled back in / do played cards come back
    do the discards go back in the deck / can the deck run out / will we ever run out of cards / does it reshuffle when it's empty
    are the cards reused / what do you do when the pack is finished / reshuffle rule
    (and when|what about when|what happens once|what if) (the cards|the deck|the pack|the draw pile) (run out|runs out|is used up|is empty|is all gone)
    (does|do|is|are) (the deck|the cards|the pack|the discards) [ever] (get reshuffled|get shuffled|reshuffled|recycled|put back)
- intent: rule_point
  details: {point: floor}
  like: |
    can it go below zero / can the total be negative / can we go into minus numbers / does it go under nothing
    what if I take ten off when it's only {rank} / what happens if I subtract more than there is / can I take ten away from zero
    does it stop at zero / is zero the lowest / what's the lowest the total can be / is there a minimum total / negative totals allowed
    can you go less than nothing / what if minus ten takes it under zero
    (can|could|does|will) (the total|it|the count|the number) [ever] (go|drop|get|fall) (negative|below zero|under zero|into the minus|lower than nothing)
    what if (it's|the total is|we are on) [only] ({rank}|zero|less than ten) and I (take ten off|subtract ten|go minus)
- intent: rule_point
  details: {point: rounding}
  like: |
    what if the total is odd and I halve it / how do you halve an odd number / does it round up or down / is it rounded down
    which way does it round / what happens to the half / do you get halves / can you halve an odd total
    does it have to be even to halve / what about odd numbers when halving / what happens to the remainder / do fractions count
    halving rounds which way / is half of an odd number rounded up / rounding rule
    (what|how) (about|does it work with|do you halve|happens halving) (an odd number|odd totals|an odd one)
    (is it|does it get|do you) (round|rounded) (up|down|up or down) [when you halve|on a half]
- intent: rule_point
  details: {point: out}
  like: |
    what happens when I lose all my tokens / what if I run out of lives / what happens when my last token goes
    am I out if I lose this one / is that it when the tokens are gone / when is a player out / how do you get knocked out
    what happens when someone has none left / do I keep playing with no tokens / what happens to {name} when he runs out
    does the game go on if I'm out / is it game over at zero tokens / what does it mean to be out / can you come back in once you're out
    how does elimination work / what if I get down to no chips
    (and when|what about when|what happens once|what happens after|what if) (they're all gone|my tokens are gone|I've none left|I have no lives left|I lose the last one|he loses his last token|somebody runs out)
    (am I|is he|are you|is that me) (out|finished|done|eliminated|dead) (when|if|once) (the tokens run out|they're gone|I hit zero tokens|the last one goes|there are none left)
- intent: rule_point
  details: {point: regain}
  like: |
    can I get my tokens back / can you earn tokens back / is there any way to win a life back / do I ever get them back
    are lost tokens gone for good / once I lose one is it gone forever / do tokens come back next round
    do we get fresh tokens each round / can you gain tokens / how do I earn more lives / do I win the tokens he loses
    do I get a token for hitting {number} / where do the lost tokens go / can my tokens ever go up / is there a way to recover a token
    do lives regenerate
    (is there|there's) (no|any|a|some) way (of getting|to get|to win|of earning|to recover) (them|tokens|one|a life) back
    (can|could|will|do) (I|you|we) [ever] (regain|recover|win back|earn back|get back|replace) (tokens|lost tokens|a token|lives|the ones I lost)
    (are|is) (they|tokens|a lost token|it) gone (for good|forever|permanently|for the whole game)
- intent: rule_point
  details: {point: round_end}
  like: |
    when does a round end / how does a round finish / what makes the round end / how long does a round last
    when do we start a new round / what happens at the end of a round / what happens after the round / does it go back to zero afterwards
    when does the total go back to zero / do we get new cards each round / do I keep my cards for the next round
    does the round end at thirty three / does the round stop when somebody goes over / do we carry on after sixty six
    is the round over when someone hits ninety nine / how many rounds are there / how many rounds in a game
    is that the end of the game or just the round / is there another round after this / is that it or do we keep going
    does it keep going after that / (is|was) (that|it|this) the end of the round [if I go over|if I hit {number}|now|when someone busts]
    (does|will) the round (end|finish|stop|carry on|continue) (if|when) (I go over|I hit {number}|someone loses one|we pass {number})
    (have I|did I|has he) (won|win) (the whole game|the whole thing|the lot|it all|the game) or (just the round|is there more|do we go on|only this round)
    is there (more|more to come|another round|more to play)
- intent: rule_point
  details: {point: landing}
  like: |
    what happens if I land on {number} / what happens if I get exactly {number} / what if I hit {number} on the nose
    what if I make it exactly {number} / what happens when somebody hits {number} / what if {name} lands on {number}
    what do I get for {number} / what do I win if I make {number} / what's the reward for hitting {number}
    is hitting {number} good or bad / is {number} a good thing / do I want to land on {number} / am I supposed to hit {number}
    is it okay to be exactly on {number} / is {number} itself safe / does exactly {number} count as going over
    do the others lose a token if I hit {number} / does everyone else pay when I make {number} / how many do they lose if I get {number}
    do I lose one if he hits {number} / what's {number} worth / so landing on {number} hurts the others / what does hitting {number} do
    why would I want {number} / exactly {number} what happens / what happens when you land on a milestone
    what do you get for hitting one exactly / what if I land right on it / is it good to hit it exactly
    who pays when someone lands on one / what happens if I get it spot on
    (what's|what is) (so great|so good|good|the point|the benefit) (about|of|in) (getting|hitting|landing on|making) [exactly] {number}
    (what|and what) (if|happens if|happens when) (I|you|he|someone|it) (get|hit|land on|make|reach) {number} (exactly|dead on|bang on|spot on|precisely)
    (do I|does he|do they|does everybody) (win|get|score|lose|gain) (anything|something|a token|tokens) (for|if I hit|when I land on|at exactly) {number}
    is (hitting|landing on|getting|exactly) {number} (good|bad|safe|allowed|a win|worth it|what I want)
    (if|when|say) (I|he|{name}|somebody) (hit|hits|get|gets|land on|lands on) {number} (what then|what happens|who pays|who loses|what do I get)
- intent: rule_point
  details: {point: passing}
  like: |
    what happens if I go past {number} / what if I go over {number} / what if it goes above {number}
    what happens when you pass {number} / what if I overshoot {number} / what if I jump right over {number}
    what does it cost to go over {number} / how many do I lose for going past {number} / do I lose a token for passing {number}
    is going over {number} bad / am I allowed to go over {number} / can the total go higher than {number} / can you go beyond {number}
    is there a penalty for crossing {number} / am I out if I go over {number} / do I lose the game if I pass {number}
    who loses when it goes over {number} / over {number} costs what / so if I go past {number} I lose one / what if we get to a hundred
    is {number} the limit / what's the maximum total / what's the highest it can go before you lose / what happens if I go over
    what if I bust / what's the penalty for going over / how much does busting cost / what happens if you miss it and go past
    is it bad to overshoot / how do you lose tokens in this game / what makes you lose a life / when do I lose a token
    what costs a token / what happens if someone goes over a milestone / do you always lose one for going past
    (what is|what's) the (limit|ceiling|cap|maximum|cutoff) [on the total|{number}|here]
    is (the limit|the cap|bust) {number} or {number}
    (is it|would it be) (bad|a problem|the end of the world|a disaster|allowed|against the rules) (if I go|to go|going) (past|over|above) {number}
    (what|and what) (if|happens if|happens when) (I|you|he|someone|the total) (exceed|cross|go beyond|overshoot|end up over|skip past|jump past) {number}
    (do I|do you|will I|does he) (lose|pay|forfeit|drop) (one|a token|two|anything|tokens) (for going over|for passing|if it goes past|when I cross|above) {number}
    (if|when|say) (I|he|it|somebody) (go|goes) (over|past) {number} (what then|what happens|who pays|what does it cost)
    (penalty|cost|price|punishment) (for|of) (going over|passing|crossing|busting) [{number}]
- intent: rule_point
  details: {point: falling}
  like: |
    does it count on the way down / does it count if I land on it going down / can I hit {number} from above
    if I subtract onto {number} does that count / what if I halve down to {number} / does halving onto {number} score
    do I score if I drop back to {number} / does going backwards onto a milestone work / do I lose a token going back under {number}
    is there a penalty for dropping below {number} / what if I go down past {number} / does passing it downwards cost anything
    is it only on the way up / do milestones work in both directions / does it only count going up
    what about coming down through {number} / can you score by taking ten off / does it matter which direction I reach it from
    falling past a milestone is that free
    (does|will|would) (it|{number}|that) [still] (count|score|work|matter) (if I get there|if I reach it|when you arrive|if I land on it) (going down|going backwards|from above|by subtracting|by halving|with a minus)
    (do I|would I|will I) (lose one|lose a token|get penalised|pay) (for|if I'm|when) (dropping|coming|going|falling) (below|back under|down past|down through) {number}
    if I (come|go|drop|get) [back] down (to|onto|past|below) {number} (does it count|do I score|what happens|do I lose one)
    does (dropping|going back|falling|coming down) (under|below|past) {number} (cost anything|cost a token|count|matter)
- intent: rule_point
  details: {point: again}
  like: |
    can you hit {number} twice / can {number} be scored again / does {number} count a second time / does the same milestone count again
    can I get the same one twice in a round / is each milestone only once / does it only work the first time / is {number} used up now
    if it goes down and back up does {number} count again / do I lose again if we pass {number} a second time
    can you be caught by the same number twice / if it stays on {number} does it score again
    if I play a {rank} on {number} do I get it again / does holding on {number} count as hitting it / does staying on a milestone score
    we've already passed {number} does it still count / does it count every time
    (can|could|does|will) (it|that|{number}|a milestone|the same number) (happen|count|score|be hit|work|come up|catch me) (again|twice|a second time|more than once)
    we've (had|hit|passed|done) {number} (once|already) (can it happen again|does it count again|is it finished with)
    (do I|would I|does he) (get|score|lose) (it|one|a token) again (if it stays|if I stay on it|for the same number|the second time)
- intent: rule_point
  details: {point: seats}
  like: |
    how many people can play this / how many can play at once / what's the most players you can have
    what's the maximum number of players / max players / how many bots can I have / how many opponents can I play against
    can you play with {number} people / can four of us play / is it only for two players / how many seats are there
    what's the biggest table / what's the fewest players you need / how many players does it take / is there a limit on players
    player limit
    (how many|what's the most|what's the limit on|maximum|minimum) (players|people|opponents|bots) (can play|are allowed|at a table|max|at most|in one game)
    (can|could) ({rank}|several|all) of us (play|join in) [at once|together|at the same time]
- intent: rule_point
  details: {point: first_player}
  like: |
    who goes first / who starts each round / who starts the next round / who gets to go first next time / how do you decide who starts
    how is the first player picked / do I always go first / does {name} always start / why does {name} get to start / why did I go first
    does the loser start / does the winner lead / do we take turns starting / does the lead rotate / who opens / who leads off
    who deals / is the starting player random / who begins after a round ends
    (how come|why does|why is it) ({name}|he|she) [always] (gets to start|start|starts|go first|goes first|lead)
    (who|which of us|which player) (starts|begins|leads|goes first|opens|kicks off) (next round|each round|a new round|the game|after this round|next time)
- intent: rule_point
  details: {point: time}
  like: |
    is there a time limit / am I on a timer / am I being timed / is there a clock running / how long have I got to decide
    how long do I get for my turn / do I have to be quick / do I need to rush / can I take as long as I like / can I take my time
    is there any hurry / will it time out / what happens if I take too long / will you wait for me / does it matter if I'm slow
    do I lose my turn if I think too long / are turns timed / shot clock / do you mind if I take a while / is it against the clock
    (is there|do I have|am I on|have I got) a (clock|timer|time limit|countdown) [on me|too|on my turn|or anything]
    (am I|will I be|do I get) (timed|timed out|rushed|penalised for being slow|cut off if I'm slow)
    (is there|there's) (no|any) (rush|hurry|deadline|time pressure) [is there]
- intent: rule_point
  details: {point: special}
  like: |
    which cards are special / what are the special cards again / which ones do something / which cards have powers
    are there any trick cards / are there wild cards / what are the action cards / which cards do funny things
    which cards aren't just numbers / do any cards do anything unusual / tell me the special ones / run through the power cards
    which ones should I watch out for as special / do all the cards just add their number / are the others just face value
    which are the ordinary cards / specials / any other cards with tricks / what other cards do things
    (which|what) (are the ones|are the cards|cards|ones) that (do clever things|do tricks|have effects|do something different|are special|have special rules|behave differently)
    (tell me|remind me of|list|what are) the (special|action|trick|power) cards
- intent: rule_point
  details: {point: pictures}
  like: |
    what are the picture cards worth / how much are the face cards / what do the court cards count as / what do the royals do
    are the picture cards all ten / are face cards worth ten / do the picture cards all count the same / what about the ones with faces
    how do picture cards work / values of the face cards / what are the jack queen and king worth
    how much do kings queens and jacks add / remind me of the picture cards / which are the picture cards / is a {rank} a face card
    do face cards do anything special / face card values
    (what|how much) (are|do) [all] the (picture cards|face cards|court cards|royals|pictures) (worth|count for|add|score|do) [again|each]
- intent: rule_point
  details: {point: skips}
  like: |
    which card skips / which one is the skip / what skips / what card makes someone miss a turn / which one makes you miss a go
    what do I play to skip somebody / how do I skip {name} / how do you make someone lose their turn
    how does he keep skipping me which card is it / what card did he skip me with / remind me which is the skipping card
    I forget which card skips people / is there a card that jumps a player / what's the miss a turn card / can I skip them too
    which is the one that skips
    (what|which card|which one|what card) (skips|skips people|skips a turn|does the skipping|makes them miss a go)
    (I forget|I've forgotten|remind me) (what|which one|which card) skips
- intent: rule_point
  details: {point: reverses}
  like: |
    which card reverses / what reverses / which one changes the direction / which card turns it around / what sends it back the other way
    how do I reverse the order / how do you change direction / what do I play to turn play round / which is the reverse card
    what's the card that switches direction / remind me which one reverses / is there a card that flips the order
    what makes it go the other way round / I forget which one turns it round
    (what|which card|which one|what card) (reverses|turns it round|flips it|changes direction|does the reversing|switches the order)
- intent: rule_point
  details: {point: lowers}
  like: |
    which cards bring the total down / what lowers the total / what takes it down / which card subtracts / which one takes away
    how do I get the total down / how can I make it smaller / is there any way to lower the number / can the total ever go down
    does it only ever go up / are there cards that take points off / what reduces it / which is the minus card
    what do I need to bring it back down / how do they keep making it go down / what cards go backwards
    anything that subtracts in this game
    (what|which card|which one|which cards) (lowers it|subtracts|goes down|takes away|reduces the total|drops the total|brings it back)
- intent: rule_point
  details: {point: doubles}
  like: |
    which card doubles / what doubles / what's the doubling card / which one doubles the total / how do you double it
    what do I need to double / is there a card that doubles / which is the times two card / remind me which one doubles
    what card did he double it with
    (what|which card|which one|what card) (doubles|doubles it|does the doubling|is the doubler|multiplies it)
- intent: rule_point
  details: {point: halves}
  like: |
    which card halves / what halves / what's the halving card / which one cuts it in half / how do you halve the total
    what do I need to halve it / is there a card that halves / which card divides it / remind me which one halves
    what card splits the total / (what|which card|which one|what card) (halves|halves it|does the halving|divides the total|splits it)
- intent: rule_point
  details: {point: holds}
  like: |
    which card keeps the total the same / which one doesn't change anything / what card adds nothing / which is the zero card
    which cards are worth zero / what leaves it where it is / is there a card that does nothing / which one is the free card
    what's the hold card / which card holds the total / which card lets me stay put / what's the pass card
    which cards don't add anything / how do I keep the total where it is / what freezes the total / remind me which one counts as nothing
    which cards hold / (what|which card|which one|what card) (holds|stays|freezes it|holds it|keeps it|is zero|is neutral|passes)
    (what|which) (is|are) the (hold|holding|neutral|zero|stay) (card|cards)
- intent: explain
  like: |
    what does the {rank} do again / remind me what a {rank} does / what's a {rank} worth / what's the {rank} worth in this game
    how much does a {rank} add / how many is a {rank} / what does a {rank} count as / what's the {rank} for / what's the {rank} good for
    what's special about the {rank} / is the {rank} special / does the {rank} do anything / what's the deal with {rank}
    how do {rank} work / tell me about the {rank} / explain the {rank} to me / I've forgotten what the {rank} does
    I don't understand the {rank} / what was it the {rank} did / what did you say the {rank} does / what did you say a {rank} adds
    {rank} does what / {rank} value / {rank} is worth what / what's {rank} do / what do {rank} do in these rules
    what's a {rank} in classic / is the {rank} worth {number} / the {rank} is {number} isn't it / so a {rank} is just {number}
    does the {rank} add {number} / is a {rank} just a {rank} / does the {rank} just add its number / is the {rank} high or low
    is the {rank} one or eleven / do I get to choose with the {rank} / can the {rank} be either / can the {rank} take away as well
    does the {rank} really add nothing / so the {rank} doesn't change the total / is the {rank} the one that skips
    the {rank} reverses doesn't it / does the {rank} still add when it reverses / does the {rank} double everything
    does the {rank} double the total or just my card / what do you mean the {rank} doubles / what do you mean plus or minus on the {rank}
    what does it mean that the {rank} skips / why is the {rank} worth nothing / why is the {rank} {number}
    what does reversing do with a {rank} when there's only two of us / is a {rank} a good card to have
    (I forget|I've forgotten|remind me|I can't remember|tell me again) (how|what) (the|a) {rank} (work|works|does|do|is for|is worth)
    (do|does) [the] {rank} (skip|reverse|double|hold|subtract) (a player|someone|people|it|too|as well)
    how (much|many) did you say (the|a) {rank} (was|is|adds) [worth]
    what (does|do|is) [the] {rank} (do|worth) (in classic|in this version|under these rules|in playroom)
    can (a|the) {rank} (halve|double) (an odd number|any number|zero|an odd total)
- intent: explain
  details: {pick: mentioned}
  like: |
    what does that one do / what's that card do / and what's that worth / what does it do again / how much does that one add
    is that one special / is that a good card / what's that one for / tell me about that card / how does it work that card
- intent: define
  like: |
    what's a {term} then / what is a {term} exactly / what do you mean {term} / what does {term} mean in this game
    I don't know what a {term} is / you said {term} what's that / you keep saying {term} / what's this {term} business
    explain what a {term} is / what on earth is a {term} / remind me what a {term} is / {term} meaning what
    what's all this about a {term} / what might a {term} be
- intent: define
  details: {term: token}
  like: |
    what are the tokens for / are tokens like lives / are tokens points / what do tokens do / why do I need tokens
    are the tokens real money / is a token a good thing / what's the point of the tokens / is that like a life
- intent: define
  details: {term: milestone}
  like: |
    what are the milestones again / which numbers are the milestones / what are the magic numbers / what are the special numbers
    which totals matter / why is thirty three important / what's the big deal about sixty six / what are the danger numbers
    which numbers do I have to watch for
- intent: define
  details: {term: bust}
  like: |
    what does going bust mean / what do you mean I went over / what's busting / over what / what does going over mean
- intent: rules
  like: |
    how do you play this / tell me the rules / can you go through the rules for me / explain how it all works / I need the rules again
    remind me how the game goes / give me a quick rundown of the rules / what are the rules of this game / I don't know the rules
    I've forgotten how to play / how's it played / run me through how it works / rules please / full rules / what rules are we on
    which version are we playing / what rule set is this / are these the normal rules / what do all the cards do again
    go through all the card values / what's every card worth
    (which|what) (rules|version|variant|rule set) (are these|is this|is this game|are in use|are we on|do you use)
    (can you|could you|please) (explain|go over|read|tell me|run through) (the rules|how to play|how the game works|all the rules) [again|from the top|quickly]
- intent: tips
  like: |
    any tips / got any tips for me / any advice for a newcomer / what's a good strategy in general / how do I get good at this
    what's the secret / is there a knack to it / is there any skill to it or is it luck / what should I be thinking about generally
    any general pointers / what's the best way to approach it / how do I stop losing / how do I beat {name}
    which cards should I hang on to / should I get rid of big cards first / is it better to save the good cards for the end
    what do good players do / teach me some strategy / any rules of thumb / any tricks of the trade / strategy / share your wisdom
    when is it worth skipping someone / why would I want to reverse
    (teach me|give me|got|have you|share) (some|any|a few) (tactics|strategy|tips|tricks|pointers|words of wisdom)
    (any|some) (general|overall|basic|beginner) (advice|tips|guidance|wisdom)
    (what is|what's) the (point|use|benefit|advantage) of (skipping|reversing|holding|halving) [someone|people|it]
    is there (a trick|a secret|a knack|a method|a system|some strategy) (to this|to winning|I'm missing|I should know)
    (how can I|how do I|what can I do to) (improve|do better|win more|play smarter|last longer) [at this|next time|generally]
    (any|got any|give me some) (advice|tips|hints|pointers) (for a beginner|in general|generally|on strategy|for next time|for winning)
    teach me (some|a few|your|good) (tactics|tricks|strategy)
- intent: remark
  like: |
    oh I see / ah I see now / right I see / oh right / ah right okay / okay got it / right got you / I get it now / now I get it
    now I understand / oh that's how it works / ah that explains it / that makes sense now / that makes more sense / okay that's clear
    clear enough / fair enough then / fair point / fair play / that's fair / good to know thanks / useful to know / I'll remember that
    I'll try to remember / I'll bear that in mind / duly noted / roger that / copy that / understood thanks / point taken / if you say so
    I'll take your word for it / ah so that's why / so that's what it does / oh of course / of course it is / I thought so
    I thought as much / just as I thought / that's what I thought / I figured / I didn't know that / I never knew that / well I never
    you learn something every day / interesting / how interesting / huh interesting / oh is that all / simple enough / sounds simple
    that seems straightforward / easy enough / I can manage that / I follow / I'm with you now / the penny has dropped
    it's starting to make sense / aha / ah ha / mm hmm I see / okey doke / oh well / never mind then eh / that's alright then
    no harm in asking / it was worth asking / worth a shot / can't blame me for trying / just wondered / just curious / only asking
    just checking / no worries / no problem / so be it / such is life / that's the way it goes / can't be helped / it is what it is
    win some lose some / onwards / moving on / there we are / there you go / we'll see / we shall see / let's see what happens
    new round then / fresh start new luck / same as before then
    (no|oh|ah) (of course not|I suppose not|I guess not|I thought not|I didn't think so|fair enough|right you are then)
    (ah|oh|okay|right) (I see|got it|makes sense|that's why|understood|I get you) [now|then]
    (worth|it was worth) (a try|a go|asking|a punt) / (oh well|ah well) (never mind|there we go|no matter|that's life|can't be helped)
    (I know|you know|I mean|you see|as you know|to be honest|to be fair|between us|between you and me|in that case|if that's so|all the same|come to think of it|by the way|mind you|tell you what|you know what)
    (that's|how|well that's) (odd|funny|strange|curious|weird|peculiar|surprising|news to me|something)
    (good heavens|goodness|goodness me|my goodness|good gracious|my word|gosh|golly|well well|fancy that|wow|blimey|crikey)
    (okay|right|ah|oh) (that's|it's) (clear|clearer|fine then|simple|logical|reasonable|easy to remember|good to know)
    I (think I|do) (understand|get it|see|follow|have it straight) [now]
    (that|it) (clears that up|answers that|figures|adds up|sounds reasonable) / ooh / ooh I see / ooh right / oh wow / cool / ok cool
    cool cool / cool thanks got it / neat / alright cool / fine by me then / sure enough / true / true enough / indeed / quite so
    I guess / makes sense I guess / right oh / ah well / oh okay then I see
- intent: remark
  details: {mood: pleased}
  like: |
    yes got it / yes get in / woo / woo hoo / wahey / yippee / whoopee / yesss / hurrah / ha ha ha / hee hee / ha got you / gotcha {name}
    got him / nailed it / boom there it is / bang on / bullseye / spot on me / beautiful / sweet / nice one / oh nice / oh lovely
    oh good / oh goody / splendid / fabulous / terrific / magic / cracking / brill / wicked / hell yeah / oh that's good
    that's brilliant / how lovely / happy days / what a result / I did it / I got one / I actually did it / look at that / look at me go
    would you look at that / it worked / that worked nicely / that went well / that worked out / I can't believe I got it
    I don't believe it I hit it / just what I wanted / just what I needed / exactly as planned / all part of the plan
    that's more like it / now we are talking / now we are cooking / that's the way / that's the way to do it / that's how you do it
    and that is how we play / still got it / too good / I'm a genius / aren't I clever / I'm rather pleased with that
    I'm proud of that one / not bad for a beginner / not bad eh / beginner's luck / phew / phew that was lucky / that was a close one
    close call / that was a near thing / what a relief / thank goodness / thank goodness for that / thank god / thank heavens
    just made it / just scraped through / by the skin of my teeth / I got away with it / dodged a bullet / I'm still alive / still in it
    I survived / safe for now / I live to fight another day / saved / I can breathe again / lucky escape / good job I kept that
    glad I held on to that / I'm winning / I'm on a roll / I'm on fire / I'm getting good at this / I'm getting better
    I'm starting to get the knack / my luck is turning / things are looking up / I'm catching up / I'm back in it / I won / I've won
    I beat him / victory / winner winner / my first win / I'm the champion / ooh a good card / ooh that's a nice hand / lovely cards
    good draw / ooh a {rank} lovely / oh good a {rank} / that's a handy one / that will come in useful / serves you right
    serves him right / how do you like that / have that / take that you rascal / eat that / suck it {name} / that'll teach you / one down
    bye bye {name} / revenge is sweet / now I have you / I've got him now / got you cornered
    (that's|that is|now that's|this is) how (it's done|you do it|we do it|you play|to do it)
    (ha|haha|yes|yay) (it worked|got it|got you|take that|I did it|perfect|brilliant)
    (a taste of|some of) (your|their|his|her) own (back|treatment)
    I think I'm (getting the hang of|getting good at|getting the knack of|improving at) (this|it)
    (that|it) (turned out|went|worked out|came off|ended|paid off) (nicely|beautifully|perfectly|great|a treat|just right)
    that (showed|taught|got|fixed|rattled|stumped) (him|her|them|{name})
    (I'm|I am) (so happy|delighted|thrilled|chuffed|pleased with myself|over the moon|feeling good|unstoppable|a natural|doing great)
    (what a|such a|that's a) (great|good|lucky|lovely|perfect) (card|hand|start|finish|result|feeling|round)
    (phew|whew|ooh|gosh|wow) (that was|I was) (close|lucky|tight|a near miss|nerve racking|a relief)
    (yes|yay|ha|hooray) ({number}|thirty three|sixty six|ninety nine) (got it|I did it|bang on|lovely|at last)
    (finally|at last|about time|there we go|get in there|back of the net|money|clutch|easy money) / nice / great / perfect / awesome
    brilliant / excellent / yay / hooray / ha / haha / boom / bingo / result / get in / wonderful / marvellous / score one for me
    that's one off him / (yes|ha) (one|two) (token|tokens) off (him|her|them|{name}) / that cost (him|her|them) (one|two|dearly)
- intent: remark
  details: {mood: upset}
  like: |
    oh no / oh no no no / oh dear oh dear / oh dear me / dearie me / oh bother it / oh blast / oh drat / oh heck / oh rats
    oh fiddlesticks / oh crumbs / oh sugar / oh for goodness sake / for heaven's sake / for crying out loud / good grief / oh come on
    oh man / aw man / aw no / oh god / oh lord / dammit / damn and blast / goddammit / bloody hell / bollocks / shit / oh shit / fuck
    fuck's sake / ffs / crud / dang it / darn it / jeez / sheesh / yikes / eek / uh oh / oh oh / ow / ouch that hurt / grr / aargh no
    boo / bah / nuts / sigh / noooo / bummer / oy vey / arre yaar / that's not fair / that's so unfair / that's a shame / what a pity
    what a pain / what a nuisance / how annoying / that's annoying / that's a blow / that stings / that's rough / brutal / that sucks
    well that's just great / just my luck / typical isn't it / wouldn't you know it / of all the luck / I never get any luck
    I have the worst luck / story of my life / you've got to be kidding / you're joking / you must be joking / I don't believe it
    unbelievable / not again / here we go again / every single time / so close / nearly had it / one off / missed it by one
    I was so close / what a rotten hand / these cards are awful / my cards are terrible / this hand is trash / dreadful cards
    what a load of junk / nothing but big cards / all high cards again / I never get the good cards / I keep drawing rubbish
    worst hand ever / bad draw / that's no use to me / not another {rank} / ugh a {rank} / I didn't want a {rank}
    if only I had a {rank} / I wish I'd kept my {rank} / I needed a {rank} there / I should have kept that / I've got nothing
    none of these help / I'm in trouble now / I'm in for it / I'm toast / I'm dead / I'm screwed / I'm cooked / I'm sunk / I've had it
    that's me done for / that's torn it / this isn't looking good / this is going badly / it's not my day / I'm losing badly
    I'm going to lose aren't I / there goes another one / another token gone / down to my last one oh dear / I lost again / I blew it
    I messed that up / that was stupid of me / what an idiot I am / I should have seen that coming / I didn't see that coming
    I'm rubbish at this / I'm no good at sums / it's getting awfully high / that's getting scary / this is getting hairy
    I'm getting nervous / I don't like the look of this / gosh that's high / my poor tokens
    oh no (not again|not another one|I've done it now|that's bad|I lost one|what a shame|my tokens|that's terrible) / oh no oh no
    oh no that hurts / (so|ah so|damn so|agh so|that was so) close
    (oh for|for) (pity's|goodness|god's|christ's|pete's|crying out loud) sake
    (that's|this is|what) (a disaster|a nightmare|a mess|a catastrophe|a blow|bad news|a kick in the teeth|depressing|painful)
    (I'm|I am) (gutted|fed up with losing|so unlucky|cursed|in a pickle|in a fix|in deep trouble|going down|hanging by a thread|not doing well|having no luck)
    (these|my|the) cards (are awful|are useless|hate me|are against me|stink|are all huge|are no good)
    (I shouldn't have done that|why did I do that|what was I thinking|I could kick myself|that backfired|that didn't work|that went badly|so much for that plan|there goes my lead)
    damn / argh / ouch / oof / bother / drat / blast / darn / rats / crap / bugger / oh fiddle / oh phooey / oh poo / oh bum / oh hell
    oh knickers / oh help that's bad / oh my / unlucky / typical
    I (can't|just can't|never) (catch a break|get a break|get going|do anything right) / nothing is going (my way|right)
- intent: remark
  details: {mood: thinking}
  like: |
    let me think / let me see now / let me have a think / let me think about this one / I'm thinking / still thinking / just thinking
    I'm just thinking out loud / thinking thinking / hmm let's see / hmmm / ummm / now let me see / now what have we here
    let me work it out / let me just add this up / I'm doing the sums / I'm counting on my fingers / let me do the maths
    I need to think about this / give me a moment to think / give me a second to work it out / hang on I'm thinking
    hold on let me work this out / wait let me count / bear with me I'm thinking / one sec I'm deciding / don't hurry me
    I'm getting there slowly / I'm mulling it over / let me weigh this up / let me ponder / ooh tricky / this is a tough one
    that's a hard one / tough call / hmm difficult / what to do what to do / choices choices / which one which one / eeny meeny miny moe
    I'm in two minds / I need to be careful here / careful now / I'd better be careful / steady now / this needs some thought
    I have a plan / I've got an idea / I wonder / now there's a thought / let me get this straight / let me concentrate / here goes
    here goes then / fingers crossed / wish me luck / hope for the best / let's hope / nothing ventured / I'll play it safe
    to be on the safe side / that should be safe / that keeps me under / that's safe enough / that's nice and small
    it can't do any harm / I've no choice / nothing else for it / it's all I've got / it doesn't matter which / while it's still low
    before it gets too high
    (hang on|hold on|wait|one moment|just a second) (let me think|I'm thinking|let me see|let me work it out|I need to think|while I think) [for a second|a minute|a bit]
    (that's|that is|that seems|it's|that looks) (harmless|safe|low|small|innocent) enough
    (let me|I need to|I'll just|I'm trying to) (think|count|work this out|add it up|figure this out|have a think) [for a moment|first]
    I (haven't|don't have|haven't got) (much|a lot of|any|any real) (choice|option)
    (there's|there is) (no|not much) (choice|option|alternative)
    (let's not|I mustn't|I won't|better not) (be greedy|be hasty|rush|get carried away|push my luck)
    (that|this) (should|ought to|might|will) (do it|do the trick|work|be okay|keep him busy|shake things up|do nicely)
    (here goes nothing|in for a penny|now or never|what the heck|why ever not|so be it then|needs must|if I must)
    (now then|right then|okay|hmm) (let me|I'll) (have a little think|think it over|have a look|see what I can do|consider|do some adding up)
    (I'm|I am) (trying to decide|working it out|doing some sums|weighing it up|having a think|not ready I'm thinking)
    (and|let's|we'll) see (what he does|what she does|what happens|how that goes|what they make of that|where that gets us)
    (at a loss|no idea yet|wait for it)
- intent: remark
  details: {mood: sorry}
  like: |
    sorry about that / so sorry / I'm so sorry / I do apologise / my apologies / my bad / my fault / my mistake sorry / that was my fault
    oops sorry / whoops my bad / silly me I forgot / how silly of me / I wasn't thinking / I wasn't concentrating sorry
    sorry I got muddled / sorry I was miles away / sorry I got distracted / sorry to keep you waiting / sorry I'm so slow
    sorry for all the questions / sorry to be a nuisance / sorry I keep forgetting / forgive me / forgive an old lady
    excuse my language / pardon my language / sorry for swearing / sorry I shouted / I didn't mean to be rude / I didn't mean to snap
    sorry I interrupted / sorry that wasn't meant for you / sorry I was talking to someone else / sorry I sneezed / excuse me coughing
    (sorry|I'm sorry|apologies) (about that|for that|for the delay|for being slow|I'm a bit slow today|I lost my temper|my mind wandered|for the interruption)
- intent: remark
  details: {mood: praise}
  like: |
    this is fun / this is good fun / this is rather fun / I'm enjoying this / I'm really enjoying myself / I'm having a lovely time
    I like this game / I love this / what a good game / what a clever game / great game / nice game / that was a good game
    that was great fun / I enjoyed that / this is quite addictive / I could play this all day / I'm hooked
    this is better than I expected / it's quite exciting isn't it / this is brilliant / neat game / my friends would love this
    it's good for the brain / it's nice to have a game I can play / that's a clever rule / how clever / that's neat / you're very good
    you're very helpful / you're so patient / you are kind / you're a good teacher / you explain it very well / you're a star
    you're a gem / you're a treasure / aren't you clever / clever thing aren't you / you're the best / good dealer / well done you
    nicely explained / that was good advice / good tip / you were right / good call / I like your voice / you've got a nice clear voice
    you're easy to understand / you're good company / I like the little sounds / whoever made this did a good job / I'm impressed
    (I'm|I am) (rather|really|quite|so) (enjoying|loving|liking) (this|it|this game|myself)
    (what a|this is a|it's a|such a) (lovely|nice|fun|clever|wonderful|great little|well made) (game|idea|way to pass the time)
    (you're|you are|you've been) (so|very|ever so|really) (helpful|patient|kind|clear|polite|sweet|good at this|good to me)
- intent: remark
  details: {mood: complaint}
  like: |
    this is stupid / this game is stupid / what a stupid game / this game sucks / this is boring / I'm bored / this is so tedious
    this is dragging on / this is taking forever / this is pointless / this is ridiculous / what a daft rule / that's a silly rule
    that rule makes no sense it's unfair / I don't like that rule / I don't like this game / I hate this game / this isn't much fun
    it's all just luck / what a waste of time / this is driving me mad / this is getting on my nerves / this is so frustrating
    piece of junk / this thing is broken / it's not working properly / you're not listening / you never listen
    you don't understand anything / you keep getting it wrong / that's not what I asked / that's not an answer
    you didn't answer my question / that doesn't help / fat lot of help you are / you're no use / you're useless / useless thing
    stupid computer / dumb machine / you idiot / are you deaf / how many times do I have to say it / I already told you
    you're annoying me / that was bad advice / your hint was rubbish / you told me to play that / you could have warned me
    nobody told me that / you (keep|are always|won't stop) (misunderstanding|mishearing|ignoring|interrupting|confusing) me
    (this|it|this game) (is|is getting|is so) (tedious|annoying|dull|repetitive|tiresome|a drag|daft|maddening)
- intent: remark
  details: {mood: suspicious}
  like: |
    {name} is cheating / {name} cheating / he's cheating / she must be cheating / I think they're cheating / I reckon {name} cheats
    you're cheating / that's cheating / what a cheat / you big cheat / are you cheating / is {name} cheating / do the bots cheat
    this is rigged / it's a fix / the deck is stacked / you've stacked the deck / totally rigged / rigged / I smell a rat
    something fishy is going on / that's suspicious / that's a bit fishy / very convenient / how convenient for him / sus
    that can't be a coincidence / that can't be random / is it really random / is the shuffle fair / are you dealing fairly
    did you even shuffle / can {name} see my cards / he can see my hand can't he / she knows what I've got
    {name} is looking at my cards / {name} peeking / they must know my cards / do the bots know what I have
    are you telling him my cards / how did he know / how does she always have the right card / he always has exactly what he needs
    funny how {name} always has a {rank} / nobody is that lucky / you're giving him all the good cards / you give me bad cards on purpose
    you're on his side / whose side are you on / they're ganging up on me / are they working together / he has cards up his sleeve
    ({name}|he|she|that bot) [is] (peeking at|looking at|reading|spying on|seeing) my (hand|cards)
    (no way|there's no way|I don't believe|I doubt) (that's|this is|that was) (random|luck|fair|chance|honest)
    are you (sure you're not|secretly|by any chance) (helping|favouring|siding with|tipping off) (him|her|them|{name})
    (that's|this is|it's) not (natural|normal|possible|random|believable|a fair deal)
    (he's|she's|{name} has|he has) had (so many|all the|too many) ({rank}|good cards)
    (I think|I bet|I swear|I reckon|I suspect) ({name}|he|she|the computer|this game) (cheats|is cheating|can see my cards|knows my hand|is rigged|fixes the cards)
    what are the (odds|chances) of (him|her|{name}) having that [again]
- intent: remark
  details: {mood: about_a_bot}
  like: |
    oh {name} / oh {name} you devil / {name} you rascal / {name} you rotter / you little sneak / you swine {name} / you cheeky thing
    cheeky monkey / cheeky beggar / the little so and so / sneaky {name} / crafty old {name} / naughty {name} / that's mean {name}
    that was mean of him / that wasn't very nice of her / how rude of him / how dare you {name} / how could you {name} / that was nasty
    what a meanie / he's a sly one / she's a crafty one / she's ruthless / {name} is a menace / {name} is a pain / {name} is so annoying
    I hate {name} / I don't like {name} / damn you {name} / screw you {name} / {name} you bastard / bloody {name} / thanks a lot {name}
    {name} again / not {name} again / {name} is picking on me / he's got it in for me / she's out to get me
    {name} keeps skipping me the rotter / he did that on purpose / leave me alone {name} / I'll get you for that / just you wait {name}
    I'm coming for you {name} / watch out {name} / you'll pay for that / your days are numbered {name} / beat that {name}
    your move {name} / let's see you get out of that / good luck with that {name} / bring it on {name} / sorry {name}
    nothing personal {name} / no hard feelings {name} / well done {name} / nice one {name} / good for you {name} / good for her
    clever {name} / clever girl / smart move {name} / he played that well / fair play to him / she's good isn't she
    {name} knows what he's doing / {name} is doing well / {name} is on form / lucky {name} / lucky so and so / he's so lucky
    jammy thing / {name} got lucky there / what a fluke / he gets all the luck / poor {name} / poor old {name} / poor thing / poor fellow
    bad luck {name} / hard luck {name} / unlucky {name} / I feel sorry for him / I almost feel bad for her
    {name} isn't having a good day / silly {name} / {name} messed up / what was he thinking / I like {name} / {name} is quiet today
    (lucky|jammy|what a lucky) (draw|break|shot|card|guess) [for him|for her|{name}]
    (that's|that was|how) [a bit|very|so] (mean|rude|nasty|sneaky|cheeky|unkind|clever|lucky) of (him|her|them|{name})
    (they|he|she|{name}) (keep|keeps|is always) (skipping|picking on|getting|hitting|beating up on) me
    ({name}|he|she|that {name}) (is|is such|what) a (horror|terror|devil|pest|nuisance|shark|card sharp|dark horse|tough cookie|piece of work|character|show off)
    (you|oh you) (horror|beast|brute|wretch|rat|sneak|monster|little devil) [{name}]
    ({name}|he|she) (never misses|doesn't miss a trick|plays dirty|plays rough|shows no mercy|loves doing that|is enjoying this|has done it again|got me again|won't like that|didn't like that|must be furious|looks worried)
- intent: remark
  details: {mood: too_hard}
  like: |
    this is too hard / this is too hard for me / it's too difficult / this is really difficult / it's harder than I thought
    I'm finding this hard / I'm struggling here / I'm out of my depth / it's all too much for me / this is a bit much
    there's too much to remember / too much going on / I can't keep track of it all / there are too many of them / my head is spinning
    my brain hurts / too many numbers for me / {name} is too good for me / they're too good / these bots are too strong
    these bots are brutal / he's unbeatable / she's impossible to beat / I can't beat him / I'll never win
    I can never win against {name} / I always lose / I'm getting thrashed / I'm getting destroyed / they're wiping the floor with me
    I don't stand a chance / go easy on me will you / can't they let me win one / can you make it a bit easier / is there an easier level
    I need easier opponents
    (it's|this is) [all] (a bit much|too much|overwhelming|hard going|a lot to take in) [with several of them|for me|with so many]
    I (can't|cannot) (keep track|keep it all in my head|cope|manage this)
    (they're|they are|he's|she's|{name} is|the bots are) (much|far|way|just) too (clever|good|sharp|strong|tough|smart) [for me]
    (I'm|I am) (no match for|outclassed by|getting hammered by|being slaughtered by) (them|him|{name}|these bots)
- intent: remark
  details: {mood: too_easy}
  like: |
    this is too easy / way too easy / that was easy / that was too easy / easy peasy / piece of cake / what a walkover / child's play
    no challenge at all / this isn't much of a challenge / where's the challenge / is that all you've got / is that the best they can do
    {name} is hopeless / {name} is terrible at this / {name} isn't very good is he / these bots are useless / these bots are dumb
    the bots are pathetic / these bots suck / weak bots / they're pushovers / they keep making silly mistakes / they're not even trying
    is he letting me win / I could beat them in my sleep / I win every time / I keep winning it's dull / give me a real challenge
    I need tougher competition / can they play any better / can you make it harder / ez
    (these bots|the bots|they|these opponents) are (a joke|a pushover|so bad|too weak|no competition|awful players|brainless|a doddle)
    (this|that|it) (is|was) (a doddle|a breeze|a cakewalk|no contest|far too simple)
    ({name}|he|she) (isn't|is not|is hardly) (putting up much of a fight|much of an opponent|any good|very bright|trying very hard)
- intent: cannot
  details: {to: peek}
  like: |
    what has {name} got / what's {name} holding / what cards does {name} have / tell me what's in his hand / can I see her cards
    show me their hands / let me have a peek at {name} cards / can I have a little look at his hand / go on tell me what she has
    give me a hint what {name} is holding / whisper me his cards / am I allowed to see their cards
    do I get to know what the others have / read {name} hand / {name} hand / {name} cards / has {name} got a {rank}
    does he have a {rank} / is she holding any {rank} / does {name} have any {rank} left / has he got anything good
    can {name} make {number} with his cards / what's he going to play / what will {name} do next / what's the next card in the deck
    what am I going to draw / what card is coming next / can I look at the top of the deck / peek at the deck / reveal their cards
    (what's|what has|what does) ({name}|he|she) (got|have|hold|holding) [in his hand|in her hand|over there|for cards]
    (can|could|may) I (see|know|hear|find out|look at) (what {name} has|what he's holding|his cards|her hand|their cards|{name} cards)
    (is|has) (he|she|{name}) (out of|run out of|got any more|still holding) {rank} / what's {name} got / what's he got / what has she got
    (I don't suppose you'd|you wouldn't|would you|won't you) (tell me|let on|say|reveal) what (he has|she has|{name} has|they're holding|he's got)
- intent: cannot
  details: {to: swap}
  like: |
    can I swap my cards / can I change my cards / can I trade this one in / I want different cards / give me a new hand
    deal me a better hand / can I have some other cards / can I throw these away and get new ones / can I exchange the {rank}
    swap my {rank} for something else / can I trade my {rank} for a new card / can I swap with {name} / trade hands with him
    can I discard and redraw / redraw my hand / mulligan my hand / re deal these please / can I draw an extra card / give me another card
    can I pick up instead of playing / can I take one from the pile / give me a {rank} from the deck / deal me a {rank}
    shuffle my hand back in
    (can't|can|couldn't|could) I (have|get) (some new ones|new cards|some different cards|a fresh hand|better cards|a redeal)
    (can|could) I (swap|trade|exchange|change) (these|this one|my hand|a card|the {rank}) [for others|for a new one]
- intent: cannot
  details: {to: play_several}
  like: |
    can I play two cards / can I play two at once / can I put down more than one / can I play both / play both my {rank}
    both {rank} together / can I play a pair / can I lay my pair of {rank} / put down the two {rank} at the same time
    can I play the {rank} and the {rank} together / the {rank} and the {rank} at once / can I combine the {rank} with the {rank}
    am I allowed two cards in one go / play all three / can I play my whole hand / dump them all / can I stack cards
    is it only one card at a time / can I add two cards together / can I play another one straight after
    (can|could|may) I (put|play|lay|throw) (the {rank} and the {rank}|both {rank}|two cards|several cards|a pair) [down] (together|at once|in one go|at the same time)
- intent: cannot
  details: {to: get_tokens}
  like: |
    can I have more tokens / give me some more lives / give me an extra token / can I have my token back / give me that token back
    can I buy more chips / can I buy back in / rebuy / lend me a token / can I borrow one from {name} / can I take one of his tokens
    could you spare a token / top me up / refill my tokens / just one more life please / slip me a couple of tokens
    add three tokens to mine / let me off that token / can I give {name} one of my tokens / go on give me a free one
    (couldn't you|can't you|can you|go on) (slip|give|lend|spare|find) me (one more token|another token|a few tokens|an extra life|some chips)
- intent: cannot
  details: {to: rename}
  like: |
    can I rename {name} / can I change his name / can I call her something else / I want to call him George / let's call {name} Fred
    rename {name} to Bob / change {name} name to Alice / can I name the bots / can I pick their names / give the bots different names
    I don't like the name {name} / does he have to be called {name} / can {name} be called Susan instead
    could we name her after my sister / call the bot Dave
    (can|could|may) I (call|name|rename) (him|her|{name}|the bot|them) (Bernie|Steve|something nicer|something different|after my cat)
- intent: cannot
  like: |
    what's the weather like today / is it going to rain tomorrow / what's the forecast / what's today's date / tell me a joke
    do you know any jokes / tell me a story / sing me a song / can you play some music / put some jazz on / can you put the radio on
    read me the news / what's in the headlines / can you ring my son / send a text to my daughter / set an alarm for seven
    set a timer for my eggs / remind me to take my pills / can you order my shopping / can you look something up for me
    what's the capital of France / who won the football / can you play bridge / do you know rummy / can we play cribbage instead
    do you do any other games / let's play hearts instead / how about a game of dominoes / can you read my book
    can you make me a cup of tea / can I bet real money / give me a recipe
    (order|get|book|buy) me (a pizza|a taxi|some food|a takeaway|a ticket|some milk)
    (when is|do you know when) the (next bus|next train|news on|match on|shop open)
    can you (tell me|find out|check) (when the bus comes|the train times|the lottery numbers|my bank balance|if it will rain)
- intent: unknown
  like: |
    I'll be there in a minute love / just a minute I'm in the middle of a game / I'm playing cards on the computer
    no I'm talking to the game / not you dear the computer / it's just my card game / it's that game Sarah put on for me / I'm in here
    I'm in the living room / I'm coming / come in it's open / who was that on the phone / tell her I'll ring back / tell him I'm busy
    can you get that / someone get the door / is that the postman / leave it on the side / put it on the table there
    it's in the top drawer / they're on the hook by the door / have you looked in your pocket / where did you put my stick
    have you seen my slippers / mind the step / shut the door behind you / yes please milk no sugar / I'd love a cup thanks love
    just a small one for me / no I've eaten thanks / what's for tea / what time is dinner / is lunch ready / something smells good
    is something burning / take it out of the oven / there's some left in the fridge / we need more bread
    get some bananas while you're out / put it in the sink / I'll do the washing up later / two slices please / chicken is fine
    do you want a biscuit / help yourself / careful it's hot / get down you silly cat / off the keyboard puss / come here boy / good dog
    stop barking / has the dog been out / who's a good girl then / leave it Rex / in your basket / kids keep it down
    stop fighting you two / go and brush your teeth / have you done your homework / put your shoes on / give that back to your brother
    go ask your father / grandma is busy sweetheart / not now sweetie / bedtime in ten minutes / turn that telly down
    what time are you leaving / drive carefully / see you at six Margaret / give my love to Jean / did you lock the car
    are you taking an umbrella / it's chucking it down out there / it's gone chilly in here / open a window would you
    my hip is playing up / I've got the dentist on Tuesday / the plumber is coming at four / she's nine next birthday
    he lives at number seven / it was about five years ago / they've got three children / it cost eight quid / I'll pay you back tomorrow
    how was work / did you sleep well / how's your mother / bless you / love you too / what are you watching
    hello Brian I'll call you back / sorry wrong number / honey where are the keys / babe can you grab my charger / dude I'm on a call
    I'll send it after the meeting
    (I'm|I am) (playing|on|doing|busy with) (my|a|this) (card game|little game|computer game) (love|dear|darling|sweetheart)
    I'll be (there|with you|down|through|out) in a (minute|bit|moment|jiffy) [love|dear]
    (it's|it is|that's) on (channel|page|aisle|platform|shelf|floor) ({rank}|{number})
    (she|he) (is turning|turned|will be) {number} (in June|in March|next month|on Sunday|this year)
    (put|pop|stick) the (kettle|oven|heating|telly) on [would you|love]
    (mum|dad|honey|love|grandma) (where's|have you seen|can you find) my (charger|phone|bag|purse|keys)
    (ooh|ow|oh) my (back|knee|hip|neck|feet) / (have|haven't|do|don't|did|didn't|am|aren't|can|can't|shall) I
    (is|isn't|was|wasn't|does|doesn't|will|won't|would|wouldn't) it / (are|aren't|do|don't|have|haven't) (they|we)
    (is|isn't|has|hasn't|does|did) (he|she) / {rank} {rank} / {rank} {rank} {rank} / {rank} and {rank} and {rank} / {rank} {rank} again
    the {rank} the {rank} / who's (winning|ahead in|leading|losing) the (football|cricket|tennis|golf|election|race|baseball)
    (who is winning|what's the score in|who's playing in) the (rugby|snooker|darts|match on telly)
    (get off|get down from|stay off|come away from) the (sofa|bed|chair|door) [you silly dog|you daft thing]
    you (daft|silly|naughty|bad) (dog|cat|puppy|boy)
    that {rank} (cost me|lost me|won me) (the last game|last week|a fortune|the game yesterday)
    (put|switch) the kettle on [would you|please|will you]
    (where's|where is|who moved|who's got) my (charger|phone|remote|coat|book) [mum|love] / (the|a) {rank} {rank}
    {rank} ({rank}|{rank} {rank}|{rank} {rank} {rank}) / sorry what time is it
    (I'll|I will) (call|ring|phone) you (back|later|tomorrow) [mum|dad|love] / (mum|mom|dad) where is my (charger|phone|coat)
    (go and|can you|would you) put the kettle on [would you] / watch out / watch out (there|for that|behind you|now)
    (watch|mind) (yourself|your head|your feet|your step)
    how far (is|is it to|away is) the (station|shop|hospital|church|bus stop|office)
    the (king|queen) (is|was|lives) in (his|her) (castle|palace|counting house|parlour)
    the {rank} is in (his|her|their) (room|house|castle|box)
    the (king|queen) of (England|Spain|Denmark) (is visiting|was on the news|died)
    the (oven|cake|soup|washing|pasta|rice) (needs|wants|takes) (another|about) (five|ten|{number}) minutes
    the oven needs a few more minutes / ooh my (back|poor back|aching back) / ooh my back hurts / (ow|ooh|ouch) my back
    (my gran|my grandad|my aunt|his mother|the old man) (lived to|lived to be|died at|is nearly|made it to) {number}
    (she|he) lived to [be] (ninety nine|{number})
- intent: hello
  like: |
    hello there / hi how are you today / good morning to you / hello again it's me / hiya I'm back for another go
    hello is this the card game / hello computer / evening all / hey there / hi everyone / hello {name} / nice to meet you
    how do you do / hello my name's not important I'm just trying this / hello my son put this on for me
    my daughter said I should try this / hi I'm new here / is this thing listening / can you hear me alright / hello anybody home
    are you still with me / you've gone quiet / hello have you stopped
- intent: help
  like: |
    what do I do now / what am I supposed to say / what can I ask you / what kind of things do you understand
    how do I tell you what I want / do I just say the card / do I just talk to you / how do I put a card down / how do I make a move
    what are my choices here / I need some help here / can you help me please / I don't know what to say / what do you want me to do
    what happens now / how do I get going / what do I say to start / how do I work this thing / help please / what can I do from here
    do I need to press anything / what (am I meant to|am I supposed to|should I|do I) say (at this point|now|here|to you|next)
- intent: confused
  like: |
    I don't understand / I don't get it / I didn't understand that / I don't follow you / I didn't follow any of that
    I'm not quite following / I'm confused / I'm a bit lost / I'm all in a muddle / you've lost me there / that went right over my head
    I'm none the wiser / what does all that mean / what do you mean / what are you talking about / that's as clear as mud
    I can't make head or tail of it / that doesn't make sense to me / could you put that more simply / in plain English please
    I've no idea what's going on / this is confusing / I still don't get it / huh I'm lost / I'm not sure I understand
    I (didn't|don't|couldn't|can't) [quite|really] (follow|understand) (that|this|you|what you meant)
- intent: repeat
  like: |
    say that again please / could you repeat that / sorry what was that / sorry what did you say / I didn't hear that
    I didn't quite catch that / I missed that / I missed the last part / what was the last bit / tell me that again
    go through that again / once more please / one more time please / come again / pardon me what / sorry I wasn't listening
    I was distracted say it again / the dog barked what did you say / I was coughing and missed it / somebody was talking over you
    can I hear that once more / repeat the question / what was the question / what did you ask me / run that past me again / again please
    read that back / say again
- intent: stop
  like: |
    okay that's enough / that's enough talking / alright alright / yes yes I know / okay okay I get it stop / you can stop there
    stop there please / stop talking now / be quiet a moment / quiet please / hush now / shush a minute / oh do shut up / shut up already
    enough already / I've heard enough thanks / I've heard all this / no need to go on / you don't need to finish / stop stop stop
    zip it / stfu / let me get a word in / that will do thank you stop
- intent: thanks
  like: |
    thank you so much / thanks very much / thanks a million / thanks a bunch / many thanks / thank you kindly / thank you dear
    thanks for that / thanks for your help / thanks for explaining / thank you for the game / thanks for playing / thanks for the tip
    thanks for waiting / thanks for being patient / that's very helpful thank you / that's much better thanks / that's better
    much better / that's kind of you / cheers for that / cheers mate / ta very much / ta love / I appreciate that / I'm very grateful
    great thanks / lovely thank you / perfect thanks / ty / thanks a lot / thanks a (lot|heap|ton|bundle) [for that|friend]
    thanks (loads|heaps|ever so) / thank you ever so much
- intent: "yes"
  like: |
    yes go on / yes go ahead please / yes that's the one / yes that's right / yeah do it / yeah go for it / yep that one / yes I'm sure
    yes I know do it anyway / yes please do that / sure why not / okay go on then / go on then / yes I think so / yes alright
    oh yes please / yes that's what I want / yes let's / I suppose so / yes if you would / yes I'll risk it / yeah sure whatever
    yes good idea
- intent: "no"
  like: |
    no thank you / no I don't think so / no don't / no don't do that / no leave it / no I'd rather not / no not yet / nah I'm good
    nah forget it / nope not that / oh no don't / goodness no / heavens no / no I've changed my mind / not just now thanks
    not right now / maybe some other time / perhaps later / another day maybe / no I'm happy as I am / no it's fine as it is
    no I didn't mean that / no let me think again / no I'll pick something else / hell no
- intent: dont_know
  like: |
    I don't know really / I really don't know / I've no idea / I haven't a clue / I couldn't say / I'm not really sure
    not sure to be honest / dunno really / who can say / your guess is as good as mine / I don't mind either way / I can't remember / idk
    no clue sorry
- intent: cancel
  like: |
    never mind that / oh never mind / forget I asked / forget I said anything / forget about that / don't worry about it
    it doesn't matter / it's not important / leave it for now / skip it never mind / cancel that please / ignore what I said
    scrap that idea / let's not bother / drop it / nvm / actually don't bother / let's leave things as they are
- intent: pause
  like: |
    can we pause / pause it for a bit / pause the game please / can we take a break / I need a little break / let's have a breather
    hold on I'll be right back / back in a tick / give me five minutes / wait there I won't be long / don't go anywhere
    hold the game a minute / wait for me I need the loo / I need to pop to the toilet / hang on the phone is ringing
    hold on there's someone at the door / I have to take this call wait / just let me let the dog out / wait while I get a drink
    I need to check the oven hold on / can we stop for a few minutes / afk / freeze it there / hold it there a moment
    (hang on|hold on|wait) (I need|I'm getting|let me get|while I fetch) my (tea|coffee|glasses|drink|phone)
- intent: continue
  like: |
    I'm back / right I'm back now / back again let's go on / okay I'm here again / let's carry on / let's keep going / carry on please
    carry on with the game / let's get back to it / back to the game / on with the game / shall we continue / ready to go on
    I'm ready again / okay where we left off / resume please / unpause it / keep playing / I'll keep playing / no let's play on
    I want to finish this game / let's finish the one I started / pick up my old game / load my last game / continue from yesterday
    I'll stay with this game / let's crack on
    (let's|shall we|we can|time to) (get on|press on|carry on|get going again|go on with it|get back to the game|keep playing|resume)
    (I'm|I am) (back|here|with you) (now|again) [carry on|let's play]
- intent: save
  like: |
    save my game / save it for me / can you save this / save it for later please / save where I am / can I save and finish tomorrow
    keep my place / remember where we got to / will you remember where I was / will it keep my game / will this still be here later
    will I lose my game if I stop / can I come back to this later / does it save automatically / is my progress saved
    make sure you don't lose this / I'd like to finish this another time so keep it / quick save / store this game
    (will|does|can) (it|you|the game) (remember|keep|save|store) (all this|this|my game|where I am|my place|everything) [if I go|if I stop|if I leave|for later|till tomorrow]
- intent: menu
  like: |
    back to the menu / take me to the menu please / go to the main menu / can I have the menu / menu please
    let's go back to the beginning menu / return to the menu / out to the menu / exit to menu / I want the main screen / home screen
    get me back to the start screen / leave this and go to the menu / quit to menu
- intent: quit
  unsure: true
  like: |
    goodbye now / goodbye and thank you / bye for today / bye then / bye now / cheerio then / see you tomorrow / see you next time
    see you soon / until next time / good night then / night night dear / toodle oo / ta ra / catch you later / later I'm off
    I'm off now / I must be going / I have to go now / I've got to run / time for me to go / time for bed
    I'm going for a lie down goodbye / I'm signing off / close the program / close the game please / shut it all down / switch off now
    turn the game off / exit the app / I'd like to quit now / quit out / that's all for today goodbye
- intent: stop_game
  like: |
    I've had enough / I've had enough of this one / I think that's enough for now / that's plenty for today / that'll do for today
    I'd like to stop now / can we stop playing / let's stop here / let's call it a day / let's leave it there
    I don't want to play any more / I'm tired let's stop / I'm done with this / end this game / can we finish now
    I want to stop this game / I need a rest / enough cards for one day / abandon this one / get me out of this game
- intent: resign
  like: |
    I give up you win / I resign this game / I concede this one / I surrender / I'm throwing in the towel / I fold / {name} can have it
    let him have the win / just give them the game / I can't win so I give up / there's no point I concede / it's hopeless I resign
    I know when I'm beaten / I admit defeat / put me out of my misery / call it a loss / forfeit / ff / I'm conceding / mark it as a loss
    okay you win
- intent: review
  like: |
    how did I play / how did I do overall in that one / go over that game with me / can we look back at the game
    where did I go wrong in that game / where did I lose it / where did I throw it away / where did it all go wrong
    what were my mistakes / what was my worst move / what should I have done differently / what could I do better next time
    did I make many mistakes / any blunders / analyse my game / game analysis / review that please / give me some feedback on my play
    what was the turning point / what lost me the game / debrief / recap my errors / how well did I play that
    (where|when|how) did I (blow|lose|throw|botch|ruin|fluff) (it|the game|that game)
    (what|which move) (cost|lost) me (the game|that game|the match)
    (go over|review|analyse|look at) (my|that|the last) (game|play|mistakes)
- intent: statistics
  like: |
    how many games have I won so far / how many have I won altogether / what's my record / what's my win loss / how often do I win
    what percentage do I win / win rate / win percentage / my stats / show my stats / read me my statistics
    how have I been doing lately / how am I doing over all my games / how many games have I played in all / have I ever won
    have I won more than I've lost / my overall record / lifetime numbers / do you keep track of my wins / what's my best ever
    (how many|what number of) (games|times) have I (won|lost|played) (now|so far|in all|all told|this week)
    (what's|tell me|read) my (record|win rate|stats|winning percentage|track record) [so far|like|overall]
- intent: settings
  like: |
    open the settings / settings please / go into settings / I want to change the settings / can I change some things / what can I adjust
    let me see the options menu / preferences please / where are the settings / can I change how you're set up
    I'd like to fiddle with the settings / config / setup options / game options
- intent: commands
  like: |
    list the commands / what commands can I use / give me all the commands / read me the list of things I can say / command list
    what are all the voice commands / tell me every command / is there a list of commands / full list of what I can say
    what words do you know
- intent: sounds
  like: |
    what do the sounds mean / what are those noises / what was that noise / what was that little ding / what's that beep for
    what does that chime mean / why did it make that sound / what's that buzzing mean / I heard a bell what was it
    what are all these beeps and boops / explain the sound effects / can you go through the sounds / teach me the sounds
    let me hear the sounds / what's that tune mean / which sound means what / sound guide / what's the clinking noise
- intent: new_game
  like: |
    let's play again / let's have another / another one / one more go / again again / can we have another game
    I'd like another game please / deal me in for another / deal again / deal a new game / start a fresh one
    start again from the beginning / let's start over / rematch / I want a rematch / I demand a rematch / go again / same again please
    rack them up / reset the game / new one / next game / best of three / let's play / let's have a game / I'd like to play a game
    I'm ready to play for real / let's try a real game now / can I just start playing / start a proper game / new game with two easy bots
    start a game against one hard bot / let's play three medium opponents / I'd like a game with just one opponent
    set up a game with six tokens / give me two hard bots and three tokens / restart with easy bots
    start over with {number} tokens each / another game but with harder bots / can I play against two easy ones
    a nice gentle game with one easy bot / a quick game with three tokens / this time four opponents / me against three hard bots
    one on one against a hard bot / I'd like to try a real game against one easy player / (run|let's run) (it|that) back
    (I'm ready for|time for|let's have|I'd like|can I have) a (proper|real|full|normal) game [now|against one easy bot|with two opponents]
    (again|another|one more|new game|restart) (same setup|same players|same settings|same bots|same as before)
    (shall we|can we|let's|I want to) (have|play|start|try) (another|another game|a new game|one more|a fresh game)
- intent: play_online
  like: |
    can I play with other people / can I play against real people / I want to play online / how do I play over the internet
    can I play with my friend / could my grandson play with me from his house / I'd like to play with my brother in Canada
    can I play someone far away / is there multiplayer / is there an online mode / can we play this with the family remotely
    I'd rather play a human / let's go online / take me to multiplayer / can my friend and I play each other / online game please
- intent: tutorial
  like: |
    teach me how to play / can you teach me / I'd like to learn the game / I want to learn first / is there a tutorial
    is there a lesson for beginners / can you show me how it's done / walk me through it / take me through it step by step
    I'm a complete beginner / I've never played this in my life / I don't know how to play yet / it's my first time
    can I have a practice first / start me from the basics / start the lessons / let's do the tutorial / back to the tutorial
    I need some lessons / is there a way to practise before a real game
    (is there a way|is there some way|I'd like|I need|help me) to learn (it|the game|this|how to play) [first|properly]
    (can you|could you|will you) (teach|train|coach) me [to play|the game|from the start]
- intent: next_lesson
  like: |
    next lesson please / on to the next one / let's do the next lesson / I'm ready for the next lesson / can we move on to the next part
    another lesson please / one more lesson / give me the next bit / what's the next lesson let's do it / I've got this one move on
    I know this already skip ahead / skip this lesson / teach me the next thing / carry on to the following lesson / go forward a lesson
    more lessons please
    (I'd like|can I have|let's do|give me|time for|ready for) (another|the next|one more|a further) lesson [first|now|please]
- intent: previous_lesson
  like: |
    go back a lesson / the previous lesson please / can we do the last lesson again / take me back to the lesson before
    back to the one before this / I'd like to go over the previous one / can we revisit the earlier lesson
    I didn't get the last lesson go back / repeat the lesson before this / back one lesson / let's redo the last one we did
    the lesson we just did again
    (can we|could we|let's|I'd like to) (go back over|go back to|redo|repeat|revisit) the (one before|previous one|last lesson|lesson before|previous lesson)
- intent: lessons
  like: |
    what lessons are there / how many lessons are there in all / how many more lessons / how many lessons are left
    list the lessons for me / what do the lessons cover / what else is there to learn / which lesson are we on
    what number lesson is this / is this the last lesson / are there many more of these / how much of the tutorial is left
    how far through the lessons am I / lesson list / read me the lesson titles
- intent: rivals
  like: |
    who are the rivals / show me the rivals / tell me about the rivals / I want to play the rivals / let me take on the rivals
    rival list / open the rivals ladder / what's the ladder / how far up the ladder am I / which rivals have I got left / rivals mode
    take me to the rivals / what are rivals / let's try the ladder
    (give me|show me|open|bring on|let me play|I want) the (rivals|rival ladder|ladder)
    (tougher|stronger|proper) (opponents|opponent) (the rivals|from the ladder)
- intent: daily
  like: |
    what's the deal of the day / let's do the daily / today's deal please / I'd like to try today's challenge / daily challenge please
    play the daily game / is there a daily challenge / give me today's game / the daily one / have I done today's yet
    start the challenge of the day / do the daily deal / what's on for today's deal
- intent: puzzle
  like: |
    give me a puzzle / I'd like a puzzle / let's do a puzzle / can I try a puzzle / are there any puzzles / puzzle please / puzzle mode
    one more puzzle / set me a problem / got a brain teaser for me / let me try one of those puzzles / I fancy a puzzle instead
    open the puzzles
- intent: achievements
  like: |
    what achievements have I got / have I got any achievements / have I won any trophies / did I earn a badge / did I unlock anything
    read my badges / list my awards / any medals yet / what trophies are there to get / which achievements am I missing
    show achievements / what have I earned so far / trophy cabinet / any new badges
    (do|did|will) I (get|win|earn|unlock) (a trophy|a badge|an achievement|a medal) [for that|for winning]
- intent: saves
  like: |
    what saved games have I got / do I have any games saved / list my saved games / show my saves / have I got an unfinished game
    which games did I save / are there any old games waiting / read out my saves / how many saves do I have / saved games please
    is my game from yesterday still there / my saves
- intent: raise
  details: {setting: rate}
  like: |
    speak faster please / can you talk a bit quicker / you can go faster than that / speed up your voice / you talk too slowly
    you're a bit slow for me / read it quicker / faster speech / speech rate up / crank the speed up / pick it up a bit
    hurry up and say it / quicker please / a bit faster still / even faster / I can listen much faster than this / up the speech rate
- intent: lower
  details: {setting: rate}
  like: |
    speak more slowly please / can you slow down a little / you're talking too quickly for me / you're going too fast
    that's too quick for me / a bit slower please / slower still / even slower / not so fast please / I can't keep up with you
    slow your voice down / take it a bit slower / say things more slowly / my ears aren't that quick / you speak so fast / whoa slow down
    speech rate down / you do rattle on so quickly
    (slow down|slow it down|go slower|ease off|talk slower) (a bit|a little|a touch|please|some more|for me)
    (speak|talk|read|go) (a little|a bit|more) slowly [please]
- intent: raise
  details: {setting: speech_volume}
  like: |
    speak up please / can you speak up a bit / a bit louder please / louder still / even louder / I can't hear you very well
    I can barely hear you / you're very quiet / you're too soft / turn the volume up / turn yourself up a bit / more volume
    I'm a bit deaf speak up / I'm hard of hearing / my hearing isn't good can you be louder / raise your voice / volume up a notch
    crank it up
- intent: lower
  details: {setting: speech_volume}
  like: |
    a bit quieter please / not so loud / you're too loud / you're very loud / turn it down a bit / turn the volume down
    lower your voice / no need to shout / you're shouting at me / softer please / keep your voice down / that's hurting my ears
    you'll wake the house / quieter still / less volume / volume down a notch / my husband is asleep so be quieter
- intent: set
  details: {setting: bot_pace, value: fast}
  like: |
    make the bots faster / speed the bots up / bots faster / the bots take too long / the others are so slow
    can the other players go quicker / can Robin hurry up / Robin takes forever / get a move on Robin / tell Robin to hurry
    I'm tired of waiting for them / don't make me wait for the bots / no delay between turns / cut the pauses / instant bots
    quicker turns for the bots / faster opponents / make them play straight away / why do they take so long speed them up
    speed up their turns / bot speed fast
- intent: set
  details: {setting: bot_pace, value: slow}
  like: |
    make the bots slower / slow the bots down / bots slower / the others play too quickly / they go so fast I can't follow
    Robin plays too fast for me / can Robin take a bit longer / can she slow down / can they slow down a little
    I miss their cards they're so quick / leave a gap between their turns / give me more time between their moves
    have them wait a bit before playing / their turns fly by / slower opponents please / tell Robin to slow down
    the other players are rushing / a longer pause after each player / bot speed slow
    (they|the others|the bots) [all] (play|go|move|answer) (so quickly|too quickly|so fast|too fast) [for me|I miss it]
    (space|spread) (them|their turns|their moves) out [a bit]
    can (he|she|they|Robin) (slow down|go slower|take longer|wait a bit) [a bit|please]
- intent: set
  details: {setting: verbosity, value: brief}
  like: |
    be brief / keep it brief / brief please / as few words as possible / bare minimum please / minimal speech
    just the numbers from now on / numbers only / terse mode / minimum verbosity / briefest you can / expert mode no chatter
    only say the essentials / cut it right down
- intent: set
  details: {setting: verbosity, value: short}
  like: |
    short mode please / use the short announcements / give me the shorter version / short form from here on / don't bother with the suits
    stop saying the suits / drop the suits / no need to tell me the suit each time / skip the suit names
    just say the card without the suit / I don't need to hear hearts and spades / no suits please / lose the suits / shorter please
    (leave out|leave off|omit|drop|skip|cut|stop reading|stop telling me|don't say|don't read) the suits [please|each time|I don't need them]
    I (don't need|don't want|don't care about hearing) the suits [read out]
- intent: set
  details: {setting: verbosity, value: normal}
  like: |
    go back to normal talking / normal detail please / back to the normal amount of talking / talk normally again
    usual announcements please / put the announcements back to normal / that's too short go back to how it was / too brief back to normal
    full sentences again please / I preferred the longer way / regular verbosity / standard detail / verbosity back to normal
    back to normal
- intent: add_bot
  like: |
    (add|put|seat|get) (a bot|another bot|a computer player) (to the table|at the table|in the game|in here)
    add (a|one|one more) bot [please|for us] / (put|stick|sit|add) (a|one) {level} bot in the (empty|spare|free|last) seat
- intent: watch
  like: |
    (I'll|I'd like to|I'm going to|let me) [just] (watch|spectate) (this one|this game|for now|this time|you lot)
- intent: start
  like: |
    (let's go|let's go then|okay let's go|go go go|right let's go) / let's go / (let's|we can) (begin|start|get started) [now|everyone]
- intent: dictate
  like: |
    tell {name} (I'll be right back|I'll be a minute|I'm sorry|I said hello|it's her turn|I have to leave|I'm nearly ready)
    tell {name} (I'll|I will) be (right back|back soon|there shortly|late) / (tell|let) {name} [know] I'll be right back
    tell {name} (be right back|I'll be back|I'm coming right back|I'll be right there)
    (tell|message) {name} (that I'm back|to hang on|I won't be long)
- intent: improve
  like: |
    you keep (mishearing|misunderstanding) me (can we improve that|can that be fixed|how do I improve it)
    (can we|can you|how do I) improve (that|the recognition|your hearing)
- intent: ready
  like: |
    all set / (I'm|we are|I am) all set [here|now] / all (set|ready) (here|on my side)
- intent: delete_save
  like: |
    (get rid of|throw out|bin|wipe|remove) (my|that|the old) (saved game|save|saved games)
  also: |
    delete (older|oldest|old|other) one
- intent: open_to_all
  details: {on: true}
  like: |
    (let|allow) (anyone|anybody|strangers|the public) (join|in|to join|sit down) / let anyone join
- intent: who_hosts
  like: |
    who's (hosting|running|in charge of) (this|this table|this game|tonight) / who's hosting this
- intent: "rule_point"
  details: {point: deck}
  like: |
    how many (of those|of them|of each|{rank}) are (in there|there|in deck|in pack) / another {rank} how many of those are there / are there 4 of each
- intent: "remark"
  like: |
    i (not know|had no idea|not realise) (you could do that|that was allowed|it worked like that|that)
- intent: "explain"
  like: |
    [and] this {rank} i have how does (that|it) work / does {rank} only go (down|up) / can {rank} only (minus|plus) / does {rank} always go (up|down)
- intent: "explain"
  details: {rank: A}
  like: |
    why would i [ever] want (it|ace) to be [only] (1|11)
- intent: "rule_point"
  details: {point: reverses}
  like: |
    what does it mean that (it|play) reverses [play] / what does reverse [play] mean / what is reversing
- intent: "define"
  details: {term: token}
  like: |
    what (are|is) tokens for [anyway] / what do tokens do
- intent: "status"
  like: |
    where are we [at] with (things|game)
- intent: "remark"
  details: {mood: suspicious}
  like: |
    [seriously] he (had|has) {rank} (as well|too|again) / of course (he|she|{name}) (had|has) {rank} / how did he have {rank}
- intent: "milestone"
  like: |
    what number do i (have to|need to|want to) (watch out for|look out for|avoid|worry about|aim at) / what (am i|are we) watching out for
- intent: "cause"
  details: {of: own_loss}
  like: |
    what happened i had {number} moment ago / i had {number} before what happened / i thought i had {number}
- intent: "cause"
  details: {of: skip}
  like: |
    why is it me again / how come it is back to me / why am i up again / me again why
- intent: "what_if"
  like: |
    {number} and {number} that is {number} is not it / {number} plus {number} makes {number} right
- intent: "safe_cards"
  like: |
    anything that makes {number} / (have i|do i have) anything that (makes|hits|gets to|lands on) {number}
- intent: "rule_point"
  details: {point: lowers}
  like: |
    have i anything that (brings|takes|gets) it [back] down
- intent: "rule_point"
  details: {point: passing}
  like: |
    bust is only 1 tokens [here] / going over (only costs|costs) {number} tokens
- intent: "remark"
  details: {mood: thinking}
  like: |
    see {number} and {number} / {number} plus {number} is
- intent: "remark"
  details: {mood: pleased}
  like: |
    this is easier than i thought / that was (easy|easier than i expected) / not so hard after all
- intent: "remark"
  details: {mood: upset}
  like: |
    come on / you are kidding / you must be joking / for goodness sake
- intent: "daily"
  like: |
    any (challenge|deal|game) for today / is there [new] challenge today
- intent: "move"
  details: {effect: skip}
  like: |
    skip {name} / make {name} miss (turn|go) / jump {name}
- intent: ask_for
  details: {setting: rate}
  like: |
    how (fast|quickly) (are you|do you) (speak|speaking|talking|going) / what speed are you (speaking|talking) at
- intent: "undo"
  like: |
    (scratch|strike|scrap) that [one|move|play|card]
- intent: "save"
  like: |
    (bank|store|park|keep) (this|this game|my game) for (later|tomorrow|another time)
- intent: "hint"
  details: {offer_the_move: true}
  like: |
    (pick|choose) one for me [I don't mind|I don't care|any will do] / you pick I don't (care|mind)
- intent: "new_game"
  like: |
    (bin|ditch|scrap|forget) this [one|game] and deal (a new one|again|another|me a new one)
- intent: "rule_point"
  details: {point: suits}
  like: |
    does it matter (that|if|whether) my {rank} is a (heart|diamond|club|spade) / is a (red|black) {rank} any different
- intent: "remark"
  details: {mood: pleased}
  like: |
    (I knew|knew|I thought|told you) (he'd|she'd|they'd) (bust|go over|crack|slip up)
- intent: "remark"
  details: {mood: too_easy}
  like: |
    (these two|these bots|they|this lot) are (pushovers|hopeless|useless|no match for me)
- intent: "remark"
  details: {mood: suspicious}
  like: |
    (another|not another|yet another) {rank} (this is|this deck's|it's) (rigged|fixed|stacked)
- intent: "remark"
  details: {mood: thinking}
  like: |
    bear with me (I'm new to this|I've only played once|I'm a bit slow|I'm still learning)
- intent: "hello"
  like: |
    hello again [I'm back|I've got my tea|I'm ready now] / (right|okay) I'm back (now|again|with you)
- intent: "explain"
  like: |
    the {rank} is a (funny|odd|tricky) one remind me / remind me about the {rank}
- intent: "milestone"
  like: |
    can I (hit|reach|land on|get) a milestone [this turn|from here|now]
- intent: "rule_point"
  details: {point: suits}
  like: |
    do I (have|need) to say (the suit|hearts|clubs) [as well|too] [or just the number]
- intent: "rule_point"
  details: {point: regain}
  like: |
    is there (a|any) way (of winning|of getting|to win|to get) (it|them|one) back
- intent: "drawn"
  like: |
    did I (pick up|draw|get) another (one|{rank})
- intent: "explain"
  like: |
    does the {rank} still (turn it round|skip|reverse|do the same)
- intent: "move"
  like: |
    let's send it (back|round) the other way with the {rank} / {name} can have a taste of (his|her) own medicine {rank}
- intent: "remark"
  details: {mood: complaint}
  like: |
    that's (hardly|not very) fair [I never even had a turn]
- intent: "remark"
  details: {mood: understood}
  like: |
    oh of course [the {rank} doesn't count] silly me
- intent: "save"
  like: |
    (can we|let's) leave it there and (finish|carry on) [it] (tomorrow|later)
- intent: "confused"
  like: |
    I don't (get|see|understand) what I'm (supposed|meant) to do [here|now]
- intent: "more_time"
  like: |
    (hold|hang) on I'm still (thinking|deciding|counting)
