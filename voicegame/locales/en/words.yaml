# The words of English. Its sentences are in commands/.
#
# A list is written with commas. Case, accents and the form of digits never matter. Where a thing
# has several names, the first is the usual one, and the one that is listened for.

# The language of the number words, as unicode-rbnf names it. With "hi, en", both are understood.
numbers: en
confirm_moves: false  # True asks before every spoken move, unless the player says otherwise.
wake_words: hey dealer, computer, card table, listen up  # The usual one, then others to offer.
# Whisper reads this first, and then expects the same kind of words. Bare commands with no capitals
# or punctuation work best. Name all thirteen ranks, out of order, or it will expect counting.
prompt: play the ace of hearts two double ten minus undo tokens help king four yes queen eight no
  ace six three stop ten five jack two nine seven
# Other ways to write a word that is listened for, with the same sound: homophones, another script,
# or what Whisper writes. Digits are known already.
spellings: {
  "no": know, one: won, two: "to, too", four: "for, fore", eight: ate, halve: have, read: red,
  hearts: harts, bot: bought, whose: "who's", okay: ok, "i'll": aisle, rules: "rule's", pause: paws,
  wait: weight, baazi: "bazi, bazzi, bozzy", plus: "+", minus: "-", first: 1st, second: 2nd, third: 3rd}
# Common words, and words that sound like cards. Without somewhere else to go, Vosk forces every
# sound into a command.
decoys: and, but, he, she, we, they, this, was, were, with, from, had, so, if, or, in, at, be, been,
  all, out, there, here, when, like, think, well, right, now, good, time, people, face, place, case,
  true, free, tree, door, more, floor, fine, fire, live, life, sick, sex, fix, heaven, late, hate,
  line, mine, then, men, back, black, green, clean, thing, sing, bring
# Regular expressions, applied in order to each word, in lower case and without accents, so that words
# which Whisper confuses end up alike: {ph: f, "[bp]": p}. They count once the language is fitted.
sounds: {}

# Spelling a name or an address aloud. B, D, E, G, P, T and V are too alike for a recognizer,
# so an alphabet of words is suggested. `letter_names` can add others, such as "double u: w".
alphabet: {
  alpha: a, bravo: b, charlie: c, delta: d, echo: e, foxtrot: f, golf: g, hotel: h, india: i,
  juliet: j, kilo: k, lima: l, mike: m, november: n, oscar: o, papa: p, quebec: q, romeo: r,
  sierra: s, tango: t, uniform: u, victor: v, whiskey: w, x ray: x, yankee: y, zulu: z}
digits: zero, one, two, three, four, five, six, seven, eight, nine
zero: oh, o  # Other words for 0 among the digits of a code.
marks: {dot: ".", dash: "-", colon: ":", slash: "/", space: " "}
done: done
delete: delete
list_alphabet: alphabet

# Words that are cut off at an apostrophe: for French, "l, d, j, qu". Other apostrophes are ignored.
elisions: ""

# Regular expressions, applied first, to lower-case text without accents. Few languages need any.
# Beside a Devanagari vowel sign, \b does not find the end of a word: use (?!\S).
# Codes such as 5H and KC work everywhere, but "as", "ah" and "a" are also words, so they name a
# card only where a card must stand.
patterns:
  '\b(read|show|give) me (the |my )?(chat|messages)\W*$': chat history
  '^\s*(play )?a([cdhs])\b(?=\W*$| +(as|plus|of)\b)|^\s*(play )?a([cdh])(?= +11?\b)': '\1\4ace of \2\5'
  '^\s*(play )?a(?=[.!]?\s*$| +(as|plus|of|11?)\b)': '\1ace'
  '^\s*play as(?= +11?\b)': play ace of s
  '\bof c\b': of clubs
  '\bof d\b': of diamonds
  '\bof h\b': of hearts
  '\bof s\b': of spades
  '^\s*(play )?j\b': '\1jack'
  '^\s*(play )?q\b': '\1queen'
  '^\s*(play )?k\b': '\1king'
  "\\b(total|milestone|count|pile|deck|card|turn|game|voice|name|way|go|score|hand|ace|two|three|four|five|six|seven|eight|nine|ten|queen|king)'s\\b": '\1 is'
  "(?<=[a-z]{3})(?<!that)(?<!what)'ll do\\b": ' will do'
  "\\bwe're\\b": we are
  "\\b(robin|maya|oscar|felix|judy)'s\\b": '\1'
  # These numbers count things, and name no card.
  '\btwo (?=(twos|threes|fours|fives|sixes|sevens|eights|nines|tens|jacks|queens|kings|aces)\b)': 'both '
  '\b(two|three|four|five) of (?=(them|those|these|you)\b)': 'several of '
  # Without their fillers, these would be "very" and "do".
  '^\W*(yes\W+)?(very well|please do)\W*$': "yes"
  '\bhundred and\b': hundred
  '(?<!one )(?<!two )(?<!three )(?<!four )(?<!five )(?<!six )(?<!seven )(?<!eight )(?<!nine )\bhundred\b': one hundred

# One word for one word, before anything else, so that numbers, cues and phrases need only the usual
# spelling: {पाँच: "paanch, panch"}. A word that is not listed is looked up again with the regular
# expressions of `variant_patterns`, such as {aa: a, w: v}, applied to it and to those listed.
variants: {}
variant_patterns: {}

# Each phrase on the right becomes the one on the left, in what the player says and in the
# templates alike. The longest phrase wins. Put other spellings, another script, and whatever
# Whisper writes for a word here, and the templates need only the usual word. Number words are
# digits by then, so "un" is 1: to keep one from being a number, list the phrase that it is in.
synonyms:
  what is: whats, what are, whatre
  who is: whos, who are
  where is: wheres
  how is: hows
  why is: whys
  which one is: which ones
  you have: youve
  well played: well played  # Otherwise "well" is dropped, and "played" is sent as chat.
  oh no: oh no  # Otherwise it would answer a question.
  turn: my go
  "0": nought, naught
  i missed that: i didn't hear you, i did not hear you
  what next: what now
  whose turn: who is playing now, whos playing now, who is playing right now, whos playing right now
  what have: whatve
  that would: thatd
  that will: thatll
  got to: gotta
  was not: wasnt
  are not: arent
  has not: hasnt
  what can game do: what can you do
  it will: itll
  what will: whatll
  what did: whatd
  why did: whyd
  how did: howd
  where did: whered
  who would: whod
  it would: itd
  here is: heres
  they are: theyre
  should have: shouldve
  would have: wouldve
  could have: couldve
  were not: werent
  we have: weve
  it is: its
  that is: thats
  there is: theres
  i am: im
  i have: ive, i have got, ive got
  you are: youre
  do not: dont
  not: never, cant, cannot, wont, shouldnt, wouldnt, didnt, isnt, doesnt, havent, couldnt, can not, did not, is not, does not, could not, aint
  first: 1st
  second: 2nd
  third: 3rd
  fourth: 4th
  fifth: 5th
  moment: a second, a sec, sec, a minute, a moment, a mo, a tick
  plus: add, added, adding, positive
  minus: subtract, subtracted, taken off, taken away, takes away, takes off, subtracting, take away, take off, negative, knock off, deduct
  double: doubled, doubling, times 2, times it by 2, multiply by 2, multiply it by 2, multiply, twice
  halve: half, halved, halving, have it, in half, divide by 2, divided by 2, divide it by 2, divide
  tokens: token, counters, chips, chip, lives
  bots: bot, computer player, computer players, opponent, opponents, computer, computers, robot, robots
  microphone: mic
  effects: sound effects
  speakers: speaker
  read: red
  yes: uh huh, yeah, yep, yup, aye, yea
  no: nope, nah
  thanks: thanks again
  2: a couple of
  speak: talk
  # A made-up word keeps "what's a token" apart from "what are my tokens", once fillers are gone.
  define: what exactly is a, what is a, whats a, what is an, whats an
  define tokens: what are tokens

# Words that change nothing, and are dropped wherever they stand, from the templates too.
fillers: sort of, gimme, let's say, may as well, might as well, if you please, if you would, do one thing, dear, mate, the, a, an, my, please, pls, kindly, thanks, thank you, um, umm, uh, er, erm, hmm, oh, ah,
  ohh, ahh, hm, hmmm, ummm, uhh,
  well, okay, ok, alright, all right, righto, so, just, now, then, actually, i think, i guess, lets, let us,
  let me, lemme, i will, ill, i want to, i wanna, i would like to, id like to, i would like, id like,
  i want, i am going to, im going to, im gonna, go ahead and, can you, could you, would you,
  will you, tell me, give me, show me, read me, for me, current, currently, right now
# Those fillers that are listened for around a move. A lead-in goes only before the sentences that
# start with `after_lead_in`, which keeps their number down.
lead_ins: please, okay, um, i'll, i will, let's, i want to, i'd like to
after_lead_in: play the
endings: please

# For near matches only: single words that count as the one on the left, and words that count for
# nothing. With these, a few examples in `like` cover many sentences.
related:
  play: playing, plays, use, using, put, lay, throw, drop, discard, chuck, toss, dump, putting, laying, throwing, dropping,
    dumping, tossing, chucking, fling, lob, sling, bung, plonk, plop, plunk, slap, slam, whack, shove, hurl, ditch, burn, shed, unload,
    offload, deploy, unleash, sacrifice, jettison
  played: used, laid, threw, thrown, dropped, discarded, chucked, tossed, dumped, burned, burnt, ditched
  cards: card
  game: games, match
  move: moves
  is: are, am, be, was, were
  do: does
  have: has, got, had, having
  what: which
  i: me, myself, mine
  we: us, our
  he: "she, him, her, his, they, them, their, hes, shes, {name}, fellow, guy, chap, bloke, fella, lad, theirs, hers"
  this: that, these, those
  would: will, could, might
  should: shall, ought
  everyone: everybody
  anyone: anybody, someone, somebody
  players: player, people
  friends: friend, mates
  speak: speaking, talking, talks, speaks, spoke
  faster: quicker
  quieter: softer, quietly, softly
  increase: raise, boost
  decrease: reduce, lower
  change: switch, alter, adjust, modify, changing, tweak
  left: remaining, remain
  bust: busting, busted, busts
  lose: losing, loses
  hint: hints, suggestion, suggestions, recommendation
  suggest: recommend
  forgot: forgotten, forget
  about: regarding
  ahead: leading
  answer: respond, reply
  best: smartest, wisest, optimal
  better: nicer
  cancel: scrap, scratch, abort, disregard
  confused: confusing, baffled, puzzled
  continue: resume
  create: generate
  different: alternative
  explain: describe, clarify
  fast: rapid, quick, quickly
  slow: slowly
  headphones: headset, earphones, earbuds
  finish: finished
  hear: hearing
  hold: holding
  join: joining
  kick: boot, eject
  leave: leaving, leaves
  listen: listening
  loud: noisy
  missed: miss
  mistakes: mistake, errors, blunders
  need: needs, require
  read: reading, recite
  risky: dangerous
  round: rounds
  safe: safely
  say: saying, says, mention, announce
  sit: sitting
  speed: pace
  turn: turns
  wait: waiting
  watch: watching, spectate, spectating, observe
  win: beat, beating
  worth: value
  wrong: incorrect
  sounds: beep, beeps, noises, chimes, bleeps, dings, beeping, bleep, ding, chime, tones, jingles
  messages: message
  table: room, lobby
  statistics: stats
  start: begin
  delete: erase, wipe
  close: near
  skip: skips
  reverse: reverses
  mean: means
  happens: happen
  highest: biggest, largest
  lowest: smallest
  99: 33, 66
  hit: hitting, hits
  reach: reaching, reaches
  land: landing, lands
  tips: pointers
  practice: practise, practicing, practising
  nearly: almost
  choose: choosing, select, opt, plump
  draw: drawing, draws
  drew: drawn, pulled
  deck: pack, decks, packs, stock
  suits: suit, colour, colours, color, colors
  picture: court, royal, royals, pictures
  special: wild, unusual, specials
  goal: aim, object, objective, purpose
  penalty: punishment, forfeits
  penalised: penalized, punished, docked, fined, charged
  cost: costs, costing
  over: past, beyond, above
  under: below, beneath
  allowed: permitted, legal
  timer: clock, countdown, stopwatch
  shuffle: reshuffle, shuffled, reshuffled, shuffling, reshuffles, reshuffling
  swap: trade, exchange, swapping, trading
  peek: peeking, peep, peeping, spy, spying, snoop, snooping, glimpse
  cheating: cheat, cheats, cheated, cheater, cheaters
  rigged: stacked, crooked, scam, biased, fishy, dodgy, suspicious, shady, sus
  great: brilliant, awesome, excellent, marvellous, marvelous, wonderful, fantastic, fabulous, terrific, splendid, superb,
    amazing, smashing, cracking, brill, fab, delightful, glorious, gorgeous, stellar, epic, grand
  yay: hooray, hurray, hurrah, woohoo, woo, wahey, yippee, whoopee, yahoo, booyah, huzzah, yesss, yess, kaboom
  ha: haha, hahaha, hah, hehe, heh, hee, lol, mwahaha
  phew: whew
  terrible: awful, rotten, horrible, dreadful, lousy, garbage, trash, junk, rubbish, horrid, appalling, atrocious, abysmal, crappy,
    shitty, pants, dire, horrendous, miserable, wretched, ghastly, woeful
  drat: blast, rats, darn, dang, dammit, damnit, goddammit, bugger, bollocks, crap, crud, shit, shite, fuck, heck, fiddlesticks, crumbs,
    bummer, shucks, gah, bah, grr, ffs, doh, botheration, feck
  yikes: eek, jeez, geez, sheesh, cripes, yowza, gulp
  ouch: ow, oof, owch
  useless: hopeless, pathetic, clueless, worthless, incompetent, feeble
  silly: daft, dumb, foolish, idiotic, dopey, barmy
  annoying: irritating, infuriating, maddening, frustrating, aggravating, exasperating
  boring: dull, tedious, tiresome, monotonous
  sneaky: crafty, sly, cheeky, cunning, devious, wily, naughty, ruthless, nasty, cruel, vicious, spiteful, evil
  rascal: devil, rotter, swine, scoundrel, rogue, beggar, blighter, monkey, stinker, bastard, git, weasel, villain, minx, scamp,
    meanie, bully, jerk, toad, menace
  lucky: jammy, fluky, fortunate
  clever: smart, shrewd
  wise: sensible, prudent, advisable
  fun: enjoyable, entertaining, addictive, exciting
  doomed: toast, screwed, sunk, cooked, stuffed, scuppered, goner
  worried: nervous, scared, anxious, wary, uneasy, frightened
  think: ponder, mull, consider
  sums: maths, math, arithmetic
  apologies: apologise, apologize, apology
  understand: comprehend, grasp
  achievements: achievement, trophies, trophy, badges, badge, awards, award, medals, medal
  lesson: exercise
  goodbye: bye, cheerio, farewell, toodles, adios, ciao, goodnight
  sister: brother, daughter, son, grandson, granddaughter, niece, nephew, cousin, aunt, uncle, grandchildren, grandkids
slight: obviously, of, really, very, quite, bit, little, even, exactly, bloody, damn, stupid, mate, love, dear, buddy,
  man, dude, sir, yaar, ji, na, dealer, hey, sorry, anyway, anyways, though, like, basically, maybe,
  already, also, wanna, gonna, id, and, some, yet, still, your, there, been, touch, tad, slightly, kind,
  argh, aargh, blimey, crikey, notch, smidge, somewhat, honestly, seriously, god, gosh, ugh, wow, darling, pal, bro, folks, guys,
  wondering, possibly, perhaps, simply, whole, actual, precisely, roughly, ooh, oooh, oo, aw, aww, mm, whoa, golly,
  awfully, terribly, totally, absolutely, literally, frankly, truly, pretty, fairly, wee, flipping, blooming, blasted, freaking,
  frigging, fucking, sodding, ruddy, damned, goddamn, dearie, pet, hon, innit, kinda, sorta
# Where only an accent tells "he played" from "I play", as in "tiró". Such a move is asked about.
accented_past: ""
# An unknown word is taken for a known one that differs only in these endings.
suffixes: e, s, es, ed, ing, ly
# Phrases around a request, which the classifier learns to pass over.
frames: i would rather, id rather, oh sod it, sod it, what the hell, is there a way to, any way to, show, but, i have to, i must, i have got to, i was going to ask, any chance of, how about, out of interest, by the way, first of all, can we, could we, shall we, may we, can i, could i, may i, can i have, could i have, can i get,
  can i hear, can we have, give us, tell us, tell, remind me, remind me of, sorry, so far, i need, i need to,
  we need to, i wonder, i was wondering, do you know, i forget, i forgot, i have forgotten, i can't remember,
  is it possible to, do you mind, would you mind, time to, it is time to, take me to, did you say, again, once, once more,
  one more time, to me, for us, at the moment, at present, for a bit, for a while, for a moment, here, this time,
  you can, yes, read out, let me see, let me know, let me hear, as well, now then, for now, in total, altogether,
  from now on, if you can, if you don't mind, if possible, be a dear and, quick question, excuse me, i suppose,
  you know, you know what, tell you what, i mean, to be honest, to be fair, come to think of it, while i think of it, before i play,
  before i go on, just out of curiosity, just checking, just so i know, one more thing, silly question, hang on, hold on, wait,
  right, right then, good heavens, goodness, goodness me, my goodness, come on, go on, i reckon, if i may, after all, at all,
  for goodness sake, on earth, the heck, the hell, or what, or something, i take it, in this game, real quick, look, listen
# A sentence with one of these changes nothing, unless its example has the word too.
denials: not, stop
# The bots, whose names are known without a capital.
bot_names: Robin, Maya, Oscar, Felix, Judy
# Things in a home. A sentence with one of these is probably not meant for the game.
elsewhere: tea, coffee, milk, egg, bread, sugar, salt, cake, biscuit, sandwich, soup, pizza, wine, beer, water, food,
  breakfast, lunch, dinner, supper, kettle, oven, fridge, microwave, dishwasher, washing, laundry, dishes, bin, plate,
  kitchen, bedroom, bathroom, garden, upstairs, downstairs, door, doorbell, window, curtain, sofa, chair, bed, lamp,
  lights, heating, fan, tv, telly, television, radio, channel, film, movie, programme, episode, music, song, news,
  newspaper, book, crossword, puzzle, phone, wifi, battery, charger, email, parcel, post, postman, remote,
  dog, cat, puppy, baby, kids, boy, girl, neighbour, mum, mom, dad, mother, father, husband, wife, grandma,
  doctor, dentist, nurse, hospital, appointment, pill, tablet, medicine, glasses, shoe, sock, coat, shirt, hair,
  car, bus, train, taxi, station, flight, shop, shopping, church, school, office, holiday, birthday, wedding, party,
  bank, money, bill, rent, price, pound, dollar, rupee, weather, rain, snow, temperature, freezing, outside,
  spotify, youtube, netflix, alexa, siri, google, album, charge, football, cricket, tennis, golf, rugby, baseball, election, lottery, chess, poker, bingo,
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, weekend, week, month, year, hour,
  eggs, shoes, pills, tablets, bins, pounds, dollars, sugars, emails,
  slippers, umbrella, drawer, cupboard, sink, plumber, homework, teeth, groceries, towels, quid, chicken, toaster, garage, porch

# How a thing is switched on and off. An entry's `turns_on` and `turns_off` give the {thing}.
switching:
  "on": "[turn|switch|put] {thing} [back] on / (turn on|switch on|enable|allow|use|start) {thing}"
  "off": "[turn|switch] {thing} off / (turn off|switch off|disable|stop|no|no more) {thing}"

ranks:
  A: ace, aces
  2: two, twos, deuce, deuces
  3: three, threes, trey, treys
  4: four, fours, fore
  5: five, fives
  6: six, sixes
  7: seven, sevens
  8: eight, eights, ate
  9: nine, nines
  10: ten, tens
  J: jack, jacks, knave, knaves, jak
  Q: queen, queens
  K: king, kings, cowboy, cowboys
suits:
  C: clubs, club
  D: diamonds, diamond
  H: hearts, heart, harts
  S: spades, spade
card_name: "{rank} of {suit}"
# Names other than a thing's first that are listened for too.
also_spoken: middle, half

levels:
  easy: easy, beginner, easier, easiest, simple, weak, gentle
  medium: medium, intermediate, average, moderate
  hard: hard, difficult, expert, harder, hardest, tough, toughest, strong, strongest
rule_sets:
  baazi: baazi, baazi club, bazi, bazzi, bozzy
  playroom: playroom, play room
  classic: classic, traditional, folk
  five-card: five card, five card game

# Lists for the templates, as {term} and {phrase}. The keys are the same in every language.
lists:
  rival: {nano: nano, turbo: turbo, dynamo: dynamo, servo: servo, pixel: pixel, radar: radar, laser: laser, omega: omega}
  term:
    token: token
    milestone: milestone, milestones
    bust: bust, busting, going bust, going over
    round: round
    total: total, running total
    bot: bot
  phrase:
    good_game: good game, gg
    hello: hello
    good_luck: good luck
    well_played: well played
    thank_you: thank you
    one_moment: one moment
  action:  # What a key can be given to.
    help: help
    first card: first card
    second card: second card
    third card: third card
    fourth card: fourth card
    fifth card: fifth card
    total: total
    hand: hand
    tokens: tokens
    whose turn: whose turn, turn
    hint: hint
    repeat: repeat
    status: status
    talk: talk
    key help: key help
    earlier: earlier
    later: later
    "yes": "yes"
    "no": "no"
    undo: undo
    table options: table options
    menu: menu
    quit: quit
  language:
    en: english
    es: spanish
    fr: french
    hi: hindi

# A move is read from its parts, in any order, with the verb first or last.
move:
  positions:
    1: first, first one, card one, card number one, left card, left one, left hand one, left hand card, leftmost, card on the left, one on the left
    2: second, second one, card two, card number two, number two card
    3: third, third one, card three, card number three
    4: fourth, fourth one, card number four
    5: fifth, fifth one, card number five
    middle: middle, middle one, card in the middle, one in the middle
    last: last, last one, right card, right one, right hand one, right hand card, rightmost, one on the end, end one, card on the right, one on the right
  ways:
    plus: plus, up, upwards, plus it on, go up, going up, put it up, bump it up, raise it by, add on, increase
    minus: minus, down, downwards, going downwards, backwards, take it off, knock it back, bring it back, pull it back, knock it off, reduce, lower,
      bring the total down, take the total down, drop the total by, go down, going down, off, less, drop it by, bring it down, take it down,
      taking it down, knock it down, reduce it by, lower it by, take it back by, decrease
    double: double, double up, double it up
    halve: halve, half, halve off, down by half, bring it down by half, split it, split the total, split it in two, cut it in two
    high: high, high value, higher value, bigger value, top value, big number, high number, max, maximum, big, go high, higher, bigger, larger, higher one, bigger one, high one, big one, higher number, bigger number
    low: low, low value, lower value, smaller value, small number, little number, low number, min, minimum, small, go low, smaller, lower one, smaller one, low one, small one, lower number, smaller number
  picks:  # A card that the game is to find. It always asks before playing it.
    lowest: lowest, lowest one, smallest, smallest one, lowest value, littlest, littlest one, tiniest, tiniest one
    highest: highest, highest one, biggest, biggest one, largest, largest one, highest value
    picture: picture card, face card, court card, picture, picture one, royal
    just_drawn: new card, new one, one i just drew, card i just drew, one i drew, card i drew, one i just picked up,
      card i just picked up, one i just got, card i just got, what i just drew
    other: other, other one, other way
    safest: safest, safest one, safest move, safest option, something safe, least risky
  effects:
    skip: skip card, skip him, skip her, skip them, skipping card, one that skips, card that skips, skip next player,
      make him miss a turn, make her miss a turn, make him miss a go, make her miss a go
    reverse: reverse, reverse play, reverse direction, reverse order, reversing card, one that reverses, card that reverses,
      flip direction, flip order, switch direction, turn it around, turn it round, one that turns it around, one that turns it round,
      one that changes direction, card that changes direction
  card: card
  counted: cards, tokens, players, bots, times, turns, plays, moves, rounds, more, minutes, seconds, hours, years, games, lessons, people, oclock  # A number before one is no card.
  verbs: play, playing, use, using, discard, throw, drop, choose, pick, try, put, lay, put down, lay down,
    throw down, throw in, toss in, chuck in, throw out, put in, put out, go with, going with, go for, going for, get rid of, dump, toss, chuck, slap down, stick, stick down, pop down, chuck down, putting, putting down, laying, laying down, throwing, throwing down,
    use up, get shot of, bring out, part with, slam, chance, risk, send, pop, bung, plonk, burn, ditch,
    fling, lob, sling, plop, plunk, shed, unload, offload, deploy, unleash, sacrifice, lead with, open with, plump for, opt for,
    dumping, dropping, burning, ditching, tossing, chucking
  # The number that goes with one of these is the total to be made.
  aims: go down to, go back down to, go up to, get down to, get back to, come down to, bring it back down to, drop it to, drop it back to, bring it back to, take it back to, knock it down to, go back to, make, making, makes, hit, reach, land on, get to, go to, bring it to, take it to, take us to, get us to, get me to, take me to, take it up to, land it on, land us on, bring us to,
    put it on, put us on, get it to, bring it up to, bring it down to, take it down to, bring the total to, take the total to, get
  # A number after one of these is what the card counts as, and not a rank.
  links: as, to, for, at, worth, counting, count as, counts as, count it as, counting as, counted as
  # A number after one of these is a rank again: "make 33 with the five".
  means: with
  padding: of, it, total, and, i, that, by, instead, point, points, pile, this time, from, exactly, cut, knock, slice, chop
  # Regular expressions, applied to the words after `synonyms` and `fillers`. Here, a word that
  # sounds like a number counts as one only where a rank or a choice must stand.
  idioms:
    # Here "one" is a card, and no number.
    '(?<!make )(?<!count )\b(?:that|this) 1( down| on| in)?\b': that
    '\b(read|black|same|spare) 1\b': '\1'
    # A sum said aloud starts with the total. The word "sum" keeps it from being played unasked.
    '\b(1[4-9]|[2-9]\d) (plus|and) (?=(\d+|jack|queen|king|ace)\b)': 'sum plus '
    '\b(1[4-9]|[2-9]\d) minus (?=10\b)': 'sum minus '
    '^(take|knock) 10 (off|away)\b|^go back 10$': minus 10
    '\bmake it (1|11)$': 'as \1'
    '^take\b(?! (it|us|total))': play
    '(?<=.) but (?=minus|plus|halve|double|as |make|count|only )': ' '
    '(?<=est)( card| 1)? (i have|i hold|in hand)$': ''
    '(?<=.) (and )?(leave|keep) it (where it is|as it is|there|same)$': ''
    '^(play )?(?:1 of|either of|either) (?=[2-9jqka]|10)': '\1'
    '(?<=.) that is (?=\d\d$)': ' make '
    '^plus 10 on$': plus 10
    '(?<=ace) only 1$': ' as 1'
    '^play 1 on (left|right)$': 'play \1 card'
    '^get ([2-9]|jack|queen|king|ace) (down|out of way)$': 'play \1'
    '^do (?=([3-9]|10|jack|queen|king|ace)(( of)? (clubs|diamonds|hearts|spades))?$)': 'play '
    '^play skip$': play skip card
    '^skip (robin|maya|oscar|felix|judy)$': skip him
    # A card by what it does. The rules in play say which that is.
    '\b(1|card) (that is |which is )?(worth|that plus|that adds|that counts( as| for)?) (\d+)\b': 'plus \5'
    '\b(1|card) (that |which )(is worth nothing|adds nothing|does nothing|changes nothing|not (change|do|plus) (anything|total|it)|(keeps|leaves) (it|total) (same|alone|as it is|where it is))\b': plus 0
    '\b(1|card) that doubles\b': double
    '\b(1|card) that halves\b': halve
    '^(play )?(back|go back|come back|drop back|down by) 10$': minus 10
    # These are also people, so they are cards only as the whole of a move.
    '^((play|use|throw|drop|lay|put down|open with|lead with|go with) )?(lady|her majesty)( of)?( clubs| diamonds| hearts| spades)?$': '\1queen\5'
    '^((play|use|throw|drop|lay|put down|open with|lead with|go with) )?his majesty$': '\1king'
    '^((play|use|throw|drop) )?(bullet)$': '\1ace'
    '^((play|use|throw|drop) )?(snowman)$': '\g<1>8'
    '^((play|use|throw|drop) )?(niner)$': '\g<1>9'
    '^((play|use|throw|drop) )?(hook|fishhook)$': '\1jack'
    '\b((?:play|put|lay|throw|slap|stick|slam|pop|bung|chuck) (?!10\b)\w+( of)?( clubs| diamonds| hearts| spades)?) (down|on|in|out)\b': '\1'
    '^(play )?too?\b(?=$| of\b| (as )?double| (as )?halve)': '\g<1>2'
    '^(play )?for\b(?=$| of\b)': '\g<1>4'
    '(?<!^i )\bwon$': '1'
    '^((play )?2( as)? )?have$': '\1halve'

# A new game is read from its parts too. A number comes before what it counts.
setup:
  bots: bots
  players: player, players, people, of us, seats
  tokens: tokens
  rising_only: rising only
  verbs: play, start, new, begin, set up, deal, take on, have a go, put me, face, challenge, restart, ready for,
    proper game, real game, another game, fresh game, quick game, game against, game with
  padding: game, match, go, offline, against, versus, vs, with, and, on, at, level, difficulty, each, set, up,
    of, to, use, rules, mode, me, for, apiece, using, ones, all, both, another, fresh, quick, by, under

# A house rule is read from its parts: "the king makes 99", "five cards each".
rule_making:
  target: to
  black: black
  red: red
  articles: the, an  # "No, the eight" is a card, and "no, eight" an amount.
  pictures: face cards, face card, picture cards, picture card, court cards, pictures
  like: like, same as, work like, works like, act like, acts like  # "Sixes are like nines".
  usual: normal, usual, original, bring back, restore
  without: no, without, remove, get rid of, drop, forget, scrap  # A milestone, or a skip.
  over: over, past, above, bust, busting
  milestone: milestone, milestones, landing, land, landings
  padding: everybody, at our house, in our house, in our family,
    at home, of, it, total, each, every, all, by, can, should, will, you, we, player, players, next, turn, play, points,
    point, from, with, everyone, start, starts, hold, holds, deal, hand, in, direction of play, order, as you choose, gets, get, have, has, does, do, on, straight
  also: and, but
  either: or
  only: only, nothing but
  denial: not, do not, no longer, no more
  cards: card, cards, hand size, hand of, hands of
  tokens: tokens, pennies, penny, coins, lives, life
  worth: is, are, worth, counts, count, counts as, count as, be
  set: makes, make, set, sets, takes it to, takes total to, goes to, jumps to, puts it on, brings it to
  plus: plus, adds, up
  minus: minus, subtracts, takes, take, down, away, off, back
  double: double, doubles
  halve: halve, halves
  nothing: nothing, no change, unchanged, pass, passes, same, no effect, leaves total, stays, do not count, do not matter
  skip: skip, skips, misses turn, skipping
  reverse: reverse, reverses, changes direction, change direction, reversing
  choose: choose next, chooses next, chooses who, choose who, chooses who is, choose who is, picks who, pick who, chooses, choose, picks, who goes
  say:
    - "the {rank} (adds {1..20}|takes away {5..20,5}|makes ninety nine|doubles|halves|changes nothing|skips|reverses|chooses who is next)"
    - "the {rank} (adds or takes away {10..20,10}|adds one or eleven|doubles or halves)"
    - "the {rank} of {suit} makes ninety nine"
    - "{3..5} cards each"
    - "{1..20} tokens each"

# Phrases that show what kind of sentence a card is named in.
cues:
  # It is not to be played.
  negations: no way, no chance, not, don't, never, can't, cannot, won't, shouldn't, wouldn't, didn't, isn't, doesn't, haven't,
    without, except, neither, nor, but, keep, forget, avoid, stop, hold on to, hang on to, save
  # At the start: it is being asked about. Question words that stand anywhere go in `telling`.
  questions: what, which, how, why, when, who, where, if, suppose, supposing, maybe, should, shall, can,
    could, may, would, will, is, do i, do you, do we, does, have i, am i, has, are
  # Before nothing but a move: what would it do?
  supposing: what if, what about, how about, should i, shall i, can i, could i, may i, suppose, if, maybe
  # Before a move, and with one of `pleading`, these ask for it to be played.
  permission: can i, could i, may i, can i have, could i have
  pleading: please
  # At the start: it asks how a thing is set, and changes nothing.
  checking: is, are, am, was, has
  # These begin another clause, and those in `additions` may begin another request.
  additions: and, then, and then, and also, after that, and after that
  # Between two cards that are being weighed.
  alternatives: or, versus, vs, than, compared
  # At the start, before a card with no verb: the last question is being asked again.
  following_on: and, what about, how about,
    and if i play, and with
  # A yes with one of these points at a card that was just spoken of.
  pointing: that, it, this
  # "Go on then" is here so that its "then" does not begin another request.
  reasons: go on then, carry on then, but, so, because, cos, so that, since, seeing as, otherwise, before i forget
  # It is only being talked about.
  past: did, played, tokens, was, were, used to, wish, another
  # These stay requests with a question mark.
  requests: can you, could you, would you, will you
  # The player wants to hear about it.
  telling: let's say, tell, show, read, name
  # What looks like chat is meant for the game.
  addressing: say the, say my, say that, say it, say i play, say i played, say i put, say i use, say i used,
    say i were to, say i went, say i go, say who, say who's, say how much, say again, say whose, say what, say how many
  # With no verb, a move with one of these may well mean something else, so it is asked about.
  doubtful: at, makes, last, won, too, ate, fore, right, left, get, points, i want, i would like, i'd like
  # The same, where one of these is all that was said.
  doubtful_alone: first, second, third, fourth, fifth, middle, high, low, up, down, off, less, big, small, reverse,
    go, it, to, for, total, pile, by
  # The player is not sure, so the move is asked about.
  hedges: higher, bigger, larger, smaller, lower one, lower number, high one, big one, low one, small one,
    lady, majesty, bullet, snowman, hook, cowboy, cowboys, turn it around, turn it round,
    gimme, i think, i suppose, i guess, give me, take two, take five, take ten, high five, twice, make it one, make it eleven,
    make it an, make it a, make it 1, make it 11, want a, like a, want an, like an
  # At the start: the last move was misheard, and this one was meant.
  corrections: no, nope, nah, wrong, sorry, oops, wait, actually, i said, i meant, i mean, i told you, i told you to
  # Between two moves: the second is meant. So it is with "instead of" in Hindi.
  second_thoughts: or rather, no, make that, wait, actually, sorry, i mean,
    never mind
  # Between two moves: the first is meant.
  instead_of: instead of, rather than
  # The same, for words that have other uses: both sides must be moves.
  but_not: not, and not, but not
