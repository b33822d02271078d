# At an online table. game.yaml explains the fields.

- intent: code
  example: code
  help: or "spell the code".
  say: "[table|what's the] code"
  also: |
    (repeat|what is) [table] code / say the code [again]
    tell the table code
  like: |
    (what|which) code do i (give|send|tell) (friends|them|{name})
    (read|remind me of|i forgot|what was) [table|room|join|game|invite] code
    (room|join|game|invite) code / how (do|can|does) (friends|people|{name}|others) join
    code again
    what (do i tell|should i send) (friends|{name}|them) [to join] / (what are|read) (3 words|code words|table number)
    how do (friends|people|they) get in
- intent: spell_code
  say: spell (the code|it)
  also: spell [table code]
  like: |
    spell (that|it out|out code|code out) / how do (you|i) spell (that|it|code)
    code (letter by letter|in digits|as number|slowly)
    code in (phonetic|nato) alphabet / spell code phonetically
- intent: address
  example: address
  say: "[server|what's the] address"
  like: |
    what is (server address|ip address|link|url|table link)
    (which|what) server (is this|are we on|am i on) / (share|send) link
    what is ip [for others]
- intent: who_hosts
  example: who is the host
  say: who is the host
  like: |
    who is (hosting|in charge|running this table) / whose table is (this|it) / am i host
    who (made|owns|started|created|runs) [this] table / is {name} host
- intent: standings
  example: standings
  say: standings
  like: |
    who (has|is) won (most|more) [games] [tonight|so far] / (what are|read) standings
    (overall|series|match) (score|standings) / leaderboard
    how many games (has {name}|has everyone|have we each) won / who is (winning|ahead) overall
    tally of wins
    what is overall score
- intent: more_time
  example: more time
  say: "[i need] more time"
  like: |
    (extend|reset) (timer|time|turn|clock) / (can i have|i need) (more|extra|longer) [time|to think]
    (extra|plus) time / i am still thinking / do not time me out / more seconds
    (do not rush me|i need to think|let me think|stop clock|clock is too short) / (few more|another {number}|extra {number}) seconds / (give|need) longer
    (hold on|hang on|wait) i am still thinking
    longer / (another|1 more) minute to think

# "Say" before anything else sends it as chat, exactly as it was typed.
- intent: chat
  also: say / chat / send [a] [chat] message / (say|type|send) something / message / (chat (with|to)|message) ({name}|everyone)
- intent: chat
  example: say good game
  help: or type "say" and anything.
  say: say {phrase}
  also: |
    (say|chat|tell everyone|tell everybody|tell the table|tell them|tell the others|message everyone|send message|send a message saying) {text}
- intent: chat
  also: tell {name} {phrase}
- intent: chat
  details: {set_phrase: good_game}
  also: "good game [everyone|all|guys] / gg"
- intent: chat
  details: {set_phrase: good_luck}
  also: "good luck [everyone|all|guys] / gl / glhf / wish (everyone|them) [good] luck"
- intent: chat
  details: {set_phrase: well_played}
  also: well played / wp
- intent: dictate
  example: dictate
  help: sends a spoken message.
  say: dictate [a message]
  like: |
    (dictate|record|speak|voice) [chat] message
    (say something|send message|talk) to (everyone|table|others|{name}) / (write|take) message
    let {name} know [something] / (ask|tell) {name} something / reply to {name}
- intent: chat_history
  example: chat history
  help: or "what did Sue say".
  say: chat history
  also: what did {name} (say|write) / chat (log|messages)
  like: |
    (read|repeat|check|what is in|what was in) [last|recent] (chat|messages|chat message)
    (any|are there any) [new] (messages|chat)
    what (did|has) ({name}|he|she|they|everyone|people) (say|said|write|type) [in chat]
    (repeat|read|what was) {name} [last] message / did (anyone|{name}) say (anything|something)
    (did i miss|have i missed) (any messages|anything in chat) / what (are people|is everyone|was {name}) (say|speak about) / (catch me up on|go through|read back) (chat|messages)
- intent: mute
  details: {on: true}
  example: mute a player
  help: or "mute Sue", or "unmute Sue".
  say: mute a player
  also: (mute|silence) {name}
  like: |
    (i do not want to hear|stop reading|ignore|block|turn off) {name} (messages|chat)
    (ignore|block) {name} / mute (him|her|someone) / i do not want to hear from {name}
    i do not want to hear {name} [any more]
    shut {name} up / stop {name} (chatting|messages)
- intent: mute
  details: {on: false}
  say: unmute [a player]
  also: unmute {name}
  like: (unblock {name}|hear {name} again|unmute him)
- intent: watch
  example: watch
  help: or "deal me in".
  say: watch / sit out
  like: |
    (only|i am only) (watch|watching) / (watch|spectate|listen to) [this] game
    sit (this 1|this game|next 1|this round) out / spectate / (be|make me) spectator
    (deal|count|leave) me out / can i watch / listen in
    (only|i will only) listen this time / listen this time / (sit|stay) (out|on sidelines) [and listen|and watch] / (not|i am not) playing (this time|this 1|next game) / leave me out of this 1
- intent: deal_in
  say: deal me in
  like: |
    (count|let|put) me [back] in / (play|join|i am in|include me) [in] next (game|1|round|time)
    stop watching / (take|can i have) seat / i am in / join in
    i am done watching / [i want] seat at table
- intent: leave
  example: leave the table
  say: leave the table
  also: leave this table
- intent: leave
  unsure: true
  also: leave [game]
  like: |
    (leave|exit|quit|get me out of|get out of|disconnect from) [this] (table|room|lobby|online game)
    i am leaving [table] / disconnect / leave this game
    (i am out of here|take me off this table|drop out|step away from table|get up from table|give up seat)
    leave table [and go] / i am (going|off) leave table
    take me off table
- intent: remove
  example: remove a player
  help: this and the rest are for the host.
  say: remove a (player|bot)
  also: (remove|kick|kick out) {name} / kick {name} out / remove / kick
  like: |
    (kick|remove|throw|boot|take|get) {name} (out|off|from table|off table|out of game)
    (ban|boot|get rid of) {name} / (kick|remove) (him|her|someone|that player)
    (take out|get rid of|remove) [1|that] bots
- intent: replace
  example: give a seat to a bot
  say: give a seat to a bot
  also: replace {name} [with a bot] / replace [a player] / give {name}'s seat to a bot
  like: |
    (let|have) bots (play for|take over for|take over from) {name}
    put bots in (for {name}|{name} seat|{name} place)
    (swap|replace) ({name}|him|her) (for|with) bots / give (his|her|{name}) seat to bots
    (put|get|stick|bring) bots in for (him|her|{name}) / bots (can|should) (take|have) {name} (seat|place|turn) / {name} (is away|has gone|fell asleep) (replace him|use bots)
- intent: hand_over
  example: hand over hosting
  help: or "make Sue the host". The host can also "end the game for everyone".
  say: hand over hosting
  also: make {name} [the] host / hand over [hosting] to {name}
  like: |
    (give|pass|transfer|hand) (host|hosting|table|control) [over] to {name}
    (let {name}|{name} can|{name} should) [be] host / (change|transfer|new) host
    make someone else host / put {name} in charge
- intent: lock
  details: {on: true}
  example: lock the table
  help: or "unlock the table".
  say: lock the table
  like: |
    lock [room|game|it|this table] / do not let (anyone|anybody) [else] (join|in)
    no (more|new) (players|people) / (nobody|no 1) else can join / close table [to new players]
    stop people joining
    stop anyone [else] (coming in|joining) / keep (others|people) out
- intent: lock
  details: {on: false}
  say: unlock the table
  like: |
    unlock [room|game|it] / let (people|others|more people) (join|in) [again]
    take lock off [table] / open (table|it) (up again|back up)
- intent: open_to_all
  details: {on: true}
  example: open the table
  help: to anyone on the server; or "make the table private".
  say: open the table
  like: |
    open [this] (table|game|it) [up] to (anyone|everyone|all|public|strangers)
    make (table|it|game|this) public / (let|allow) (anyone|strangers) join / anyone can join
    public table
    make it so anyone can (come in|join) / list table publicly
- intent: open_to_all
  details: {on: false}
  say: make the table private
  like: |
    make (it|game|this) private / (friends|invite) only / private table / no strangers
    keep (table|it) (private|to ourselves) / (hide|unlist) table
- intent: end_game
  say: end the game for everyone
  like: |
    (end|stop|cancel|abort|finish) [this] game for (everyone|all|whole table) / end table
    call off game
# The message itself is found by chat-addressing in chat.ftl, which knows who is at the table.
- intent: dictate
  like: |
    (tell|let) {name} [know] (i said|that) (good luck|hello|i am back|i am sorry|i have to go|it was good game)
    tell (him|her|them) (well played|good luck|thank you|i am back|to wait) / thank {name} for me / say hi to {name}
    how do i (chat|send message|talk to other players)
    [can i] (talk|speak|chat) (to|with) {name} / (tell|ask) {name} to (wait|hurry up)
- intent: play_online
  like: |
    can [my] (wife|husband|friend|daughter|son|grandson|someone else) (join|play) [too|with me|in]
    [my] (wife|friend|daughter|son|grandson|granddaughter) wants to (play|join) [too|with me]
    how (do|can) i (play with|invite) (friend|someone|other people|family) / can (two|several) (people|of us) play
- intent: ask_for
  details: {setting: tokens}
  also: change [the] [starting] tokens
  like: (change|set|choose) (number of|starting) tokens / different number of tokens
