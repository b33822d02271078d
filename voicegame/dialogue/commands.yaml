# Every command. This file feeds the parser, both recognizers' grammars and the help.
#
#   example, help   what the list of commands shows
#   say             templates that are listened for, and understood when typed
#   also            templates that are understood, but kept out of the grammars
#   keywords        any other sentence with one of these words; only for harmless questions
#
# (a|b) is a choice, [a] is optional and {name} is a list from templates.py. {text} takes the
# rest of a typed line. Fillers and synonyms belong in normalize.py, not here.

game:
  - intent: move
    example: play the five of hearts
    help: Plays a card. The rank alone is enough.
    say: ["[play [the]] {rank} [of {suit}]", "(the|play a|play my) {rank}", "of {suit}"]
  - intent: move
    example: play ace as eleven
    help: Plays an ace, ten or two with its choice. So do "ten minus" and "halve it".
    say:
      - "[play [the]] ace [of {suit}] [as|plus] {ace_value}"
      - "[play [the]] ten [of {suit}] [as] {ten_way} [ten]"
      - "[play [the]] two [of {suit}] [as|and] {two_way} [it]"
      - "[as|plus] {ace_value}"
      - "[as] {ten_way} [ten]"
      - "{two_way} [it|the total]"
  - intent: move
    example: first card
    help: Plays by position.
    say: ["[play [the]] {position} card"]
  - intent: move
    example: make thirty three
    help: Plays the card that makes that total.
    say: ["make {total}"]
  - intent: what_if
    example: what if I play the king
    help: Says what a move would do, and plays nothing.
    say: ["(what if i play|should i play|can i play) [the] {rank}", "what (if|about) [the] {rank}"]
  - intent: negated
    say: ["(don't play|do not play|not) [the] {rank}"]
  - intent: correct
    example: wrong
    help: Just after a play, offers to take it back.
    say: [wrong, "wrong card", "that's wrong", "no wait", "(i said|no|no the) {rank}", "no {ace_value}"]
    also: ["(oops|whoops|mistake)", "[no] not that [one|card]", "i did not say that"]
  - intent: unfinished
    say: ["don't [play]", "what if [i [play]]", "play [the]", make]
    also: ["do not [play]", "(should|can) i [play]", "i (said|play)"]
  - intent: move
    # Totals said aloud. Without these, "ninety-nine" would be heard as the nine.
    say: ["(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)", "thirty three", "sixty six", "ninety nine"]
  - intent: pass
    example: pass
    help: Offers to play a nine.
    say: [pass]
    also: ["i pass", "(skip|pass) turn"]
  - intent: undo
    example: undo
    help: Against bots, takes back your last move.
    say: [undo, "take (it|that) back"]
    also: ["undo (that|it|move|last move)", "take back [move|last move]"]
  - intent: total
    example: total
    help: Says the running total.
    say: ["[what's the|what is the] total"]
    also: [t, count]
    keywords: [total, count]
  - intent: hand
    example: hand
    help: Says your cards, each with its effect.
    say: ["[my|read my|what's my|what's in my] hand", "[my|what are my] cards", "what do i have"]
    also: ["what (am i holding|have i got|do i hold|can i play)"]
    keywords: [hand, cards]
  - intent: tokens
    example: tokens
    help: Says everyone's tokens.
    say: ["[my|how many] tokens", "how many tokens do i have", "[what's the] score"]
    keywords: [tokens, score, scores, winning]
  - intent: turn
    example: whose turn
    help: Says who is to play.
    say: ["whose turn [is it]", "is it my turn", "who's next"]
    also: ["who are we waiting for", "whose go [is it]", "[who is] turn [is it]"]
    keywords: [whose]
  - intent: direction
    example: direction
    help: Says which way play runs.
    say: ["[which|what] direction", "which way"]
    keywords: [direction, order, clockwise]
  - intent: last_plays
    example: last plays
    help: Says the latest play of each player.
    say: ["last (play|plays|move|moves)", "what (happened|was played)"]
    also: ["what (is|was|were) last (play|plays|move|moves|card|cards) [played]", "recent plays"]
    keywords: [played, happened, did]
  - intent: status
    example: status
    help: Gives the position in at most 40 characters, for a braille display.
    say: ["status [line]"]
    also: [braille]
  - intent: hint
    example: hint
    help: Gives the best move and a reason.
    say: ["[give me a] hint", "what should i (play|do)", "best move"]
    also: ["which card should i play", "play best (card|move)"]
    keywords: [hint, advice, suggest]
  - intent: why
    example: why
    help: Says more about the hint, with the odds.
    say: [why]
    also: ["why (that|is that)", explain]
  - intent: safe_cards
    example: safe cards
    help: Lists the moves that lose nothing.
    say: ["safe (cards|moves)", "what's safe"]
    also: ["(which|what) (cards|moves) are safe"]
    keywords: [safe]

always:
  - intent: "yes"
    say: ["yes", "yeah", "yes please"]
    also: [y, ok, okay, sure, fine, good, "(that is|it is) (fine|good)", "play (it|that)", correct, right, confirm, "do it", "go ahead", "that is right", "yes (it is|do it)"]
  - intent: "no"
    say: ["no", "no thanks"]
    also: [n, "i do not think so", "no way", "not now", "maybe later"]
  - intent: cancel
    example: cancel
    help: Closes a question.
    say: [cancel, "never mind"]
    also: [nevermind, "(cancel|forget) (it|that)"]
  - intent: stop
    example: stop
    help: Silences the speech. In a setup question, "skip" moves on.
    say: ["stop [talking]", "[be] quiet"]
    also: [silence, mute, hush, enough, "shut up", "stop (it|speaking)"]
  - intent: stop
    value: skip
    say: [skip]
    also: ["skip (it|that|this)"]
  - intent: repeat
    example: repeat
    help: Says the last announcement or question again.
    say: ["repeat [that]", "say (that|it) again", "say again", pardon, "what did you say"]
    also: [again, huh, what, sorry, "come again", "what was that", "hear it again", "one more time"]
    keywords: [repeat]
  - intent: earlier
    example: earlier
    help: Steps back through what was said. "Later" steps forward.
    say: [earlier, "previous message", "before that"]
    also: [history, "(previous|last) (line|message|announcement)"]
  - intent: later
    say: [later, "next message"]
    also: ["after that", "next (line|announcement)"]
  - intent: back
    example: go back
    help: Goes to the previous menu or lesson.
    say: ["go back"]
    also: [back, previous]
  - intent: hello
    example: hello
    help: Says where you are and what you can say.
    say: ["hello [there]", "are you there", "where am i"]
    also: [hi, hey, "where are we", "hello are you there", "[do] you hear me", "hear me", "anyone there"]
  - intent: thanks
    say: ["thank you"]
    also: [thanks]
  - intent: help
    example: help
    help: Says what you can do now.
    say: ["help [me]", "what can i (say|do)", "i don't (know|understand)", "i'm lost"]
    also: ["what do i do"]
    keywords: [help, options, confused, stuck]
  - intent: commands
    example: commands
    help: Lists every command for where you are.
    say: ["[all] commands", "more help"]
    keywords: [commands]
  - intent: keys
    example: keys
    help: Lists the keys.
    say: ["[list] keys"]
    also: [keyboard, shortcuts]
  - intent: key_help
    example: key help
    help: Names each key that you press, without acting.
    say: ["key help"]
  - intent: rules
    example: rules
    help: Gives the rules in brief.
    say: ["[what are the] rules", "how do i play"]
    also: ["how (to|do you) (play|win)", "how do i win", instructions]
    keywords: [rules, milestone, milestones]
  - intent: explain
    example: what does the jack do
    help: Explains a card.
    say: ["what does (the|a) {rank} do", "explain [the] {rank}"]
    also: ["what (does|do) {rank} (do|mean)", "what is {rank} [worth|for]", "(about|help) {rank}", "how (does|do) {rank} work", "how much is {rank} [worth]"]
  - intent: tips
    example: tips
    help: Reads the six tips.
    say: [tips]
    keywords: [tips, strategy]
  - intent: sounds
    example: sounds
    help: Plays and explains each sound.
    say: [sounds]
    also: ["(explain|learn|play) sounds"]
  - intent: statistics
    example: statistics
    help: Gives your games, wins, streaks and milestones.
    say: ["[my] statistics"]
    keywords: [statistics, stats]
  - intent: review
    example: review
    help: After a game, names the moves that mattered.
    say: ["review [the game]"]
    keywords: [review]
  - intent: sleep
    example: stop listening
    help: Ignores everything spoken, until you say "start listening".
    say: ["stop listening"]
    also: ["microphone off", "mute microphone", "go to sleep"]
  - intent: wake
    say: ["start listening"]
    also: ["microphone on", "unmute microphone", "wake up", "listen again"]
  - intent: pause
    example: pause
    help: Saves and waits.
    say: ["pause [the game]"]
    also: [wait, "[wait] one (second|sec|moment|minute)", "wait (second|sec|moment|minute)", "(sec|moment)", "(hold|hang) on", "save [game]"]
  - intent: menu
    example: menu
    help: Saves and opens the menu.
    say: ["[main] menu"]
    also: ["(go|back|go back) to [main] menu", "(exit|stop|quit|leave|end) tutorial", "i give up"]
  - intent: continue
    example: continue
    help: Goes on with your game, with a recap.
    say: ["(continue|resume) [the game]"]
    also: [unpause, "i am back", "(carry|go) on", "keep going", "continue playing"]
  - intent: new_game
    example: new game
    help: Starts a game against bots.
    say: ["[start a] new game", "play again"]
    also: [restart, "start (over|again)", "[play] another [game]", "play [new] game", new]
  - intent: tutorial
    example: tutorial
    help: Teaches the game by playing.
    say: ["[start the] tutorial"]
    also: ["teach me", "learn [to play]", "(play|continue|resume) tutorial"]
  - intent: doctor
    example: check microphone
    help: Tests the speakers, the microphone and the echo.
    say: ["check [the] microphone", "microphone check"]
    also: [doctor, "(test|check) (microphone|sound|audio)", "sound check"]
  - intent: quit
    example: quit
    help: Saves and closes the game.
    say: ["(quit|exit) [the game]", goodbye]
    also: [bye, "good bye", "(close|end) game", "stop (playing|game)", "i (quit|am done)", "save and (quit|exit)"]

settings:
  - intent: settings
    example: settings
    help: Opens the list of settings.
    say: [settings]
    keywords: [settings, preferences]
  - {intent: raise, setting: rate, example: faster, help: 'Speeds the speech up. "Slower" slows it down.', say: ["[speak|talk] faster", "speed up", "too slow"], also: ["(go|read|bit|little) faster", quicker, "it is too slow"]}
  - {intent: lower, setting: rate, say: ["[speak|talk] slower", "slow down", "too fast"], also: ["(go|read|bit|little) slower", "it is too fast", "[speak] more slowly"]}
  - {intent: set, setting: rate, example: rate three hundred, help: "Sets the words a minute, from 80 to 600.", say: ["rate {rate}"], also: ["[set] [speech] (rate|speed) [to] {number}", "{number} words [per] minute"]}
  - {intent: raise, setting: speech_volume, example: louder, help: 'Raises the speech volume. "Quieter" lowers it.', say: [louder, "volume up", "i can't hear you"], also: ["(speak|talk) (up|louder)", "too quiet", "turn it up"]}
  - {intent: lower, setting: speech_volume, say: [quieter, softer, "volume down"], also: ["(speak|talk) (quieter|softer)", "too loud", "turn it down"]}
  - {intent: set, setting: speech_volume, also: ["[set] [speech] volume [to] {number}"]}
  - {intent: raise, setting: effects_volume, example: effects louder, help: 'Raises the volume of the sounds. Also "effects quieter" and "effects off".', say: ["effects louder"], also: ["sounds louder", "louder (effects|sounds)"]}
  - {intent: lower, setting: effects_volume, say: ["effects quieter"], also: ["sounds quieter", "quieter (effects|sounds)"]}
  - {intent: set, setting: effects_volume, value: "0", say: ["effects off"], also: ["sounds off"]}
  - {intent: set, setting: effects_volume, value: "50", say: ["effects on"], also: ["sounds on"]}
  - {intent: set, setting: effects_volume, also: ["[set] effects [volume] [to] {number}"]}
  - {intent: next, setting: voice, example: next voice, help: Changes the voice., say: ["(next|change) voice"], also: ["(another|different) voice"]}
  - {intent: set, setting: voice, also: ["[set|use] voice [to] {text}"]}
  - {intent: reset_speech, example: reset speech, help: "Restores the usual voice, rate, volume and devices.", say: ["reset speech"], also: ["reset (voice|sound|audio)"]}
  - {intent: set, setting: verbosity, value: brief, example: brief, help: 'Says much less. "Normal" says it all.', say: ["[be] brief"], also: ["brief (mode|verbosity)", "verbosity brief", "(talk|say) less"]}
  - {intent: set, setting: verbosity, value: normal, say: ["normal [verbosity]"], also: ["normal mode", "verbosity normal", verbose, "(talk|say) more"]}
  - {intent: set, setting: bot_pace, value: fast, example: fast bots, help: 'Sets the pause before a bot plays. Also "slow bots" and "normal bots".', say: ["fast bots"], also: ["faster bots", "[make] bots (fast|faster)", "bots pace fast"]}
  - {intent: set, setting: bot_pace, value: normal, say: ["normal bots"], also: ["bots pace normal"]}
  - {intent: set, setting: bot_pace, value: slow, say: ["slow bots"], also: ["slower bots", "[make] bots (slow|slower)", "bots pace slow"]}
  - {intent: set, setting: confirmation, value: always, example: always confirm, help: 'Asks before every move. Also "never confirm" and "confirm when unsure".', say: ["always confirm"], also: ["(confirm|confirmation) always"]}
  - {intent: set, setting: confirmation, value: never, say: ["never confirm"], also: ["(confirm|confirmation) (never|off)"]}
  - {intent: set, setting: confirmation, value: unsure, say: ["confirm when unsure"], also: ["confirmation [when] unsure"]}
  - {intent: set, setting: warnings, value: "off", example: stop warning me, help: 'Plays a losing move without asking. "Warn me" asks again.', say: ["stop warning me"], also: ["warnings off", "(stop|no|no more) warnings", "do not warn me"]}
  - {intent: set, setting: warnings, value: "on", say: ["warn me"], also: ["warnings on", "start warning me"]}
  - {intent: set, setting: coach, value: "on", example: coach on, help: Remarks on a costly move after you make it., say: ["coach on"], also: ["coach (me|mode|mode on)"]}
  - {intent: set, setting: coach, value: "off", say: ["coach off"], also: ["coach mode off", "stop coaching [me]"]}
  - {intent: set, setting: listening, value: wake-word, example: wake word on, help: 'Listens only after the wake word or the talk key. "Wake word off" listens always.', say: ["wake word on"], also: ["use wake word"]}
  - {intent: set, setting: listening, value: open, say: ["wake word off"], also: ["no wake word", "open microphone"]}
  - {intent: ask_for, setting: wake_word, example: change wake word, help: Chooses another wake word., say: ["change wake word"], also: ["wake word"]}
  - {intent: set, setting: wake_word, also: ["[set|change] wake word [to|is] {text}"]}
  - {intent: set, setting: headphones, value: "on", example: headphones on, help: Opens the microphone although a screen reader is speaking., say: ["headphones on"], also: ["[i am (using|wearing)] headphones"]}
  - {intent: set, setting: headphones, value: "off", say: ["headphones off"], also: ["no headphones"]}
  - {intent: next, setting: microphone, example: next microphone, help: 'Changes the microphone. Also "next speakers".', say: ["next microphone"], also: ["change microphone"]}
  - {intent: set, setting: microphone, also: ["[set|use] microphone [to] {text}"]}
  - {intent: next, setting: speakers, say: ["next speakers"], also: ["change speakers"]}
  - {intent: set, setting: speakers, also: ["[set|use] speakers [to] {text}"]}
  - {intent: set, setting: output, value: screen-reader, example: use screen reader, help: 'Chooses who speaks. Also "use text" and "use speech".', say: ["use screen reader"], also: ["output screen reader"]}
  - {intent: set, setting: output, value: text, say: ["use text"], also: ["output text"]}
  - {intent: set, setting: output, value: speech, say: ["use speech"], also: ["output speech"]}
  - {intent: set, setting: echo_typing, value: "on", example: typing echo on, help: Speaks each key that you type., say: ["typing echo on"], also: ["echo [typing] on", "echo typing"]}
  - {intent: set, setting: echo_typing, value: "off", say: ["typing echo off"], also: ["echo [typing] off"]}
  - {intent: set, setting: quick_keys, value: "on", example: quick keys on, help: Makes single letters and digits act at once., say: ["quick keys on"], also: ["quick keys", "quick key mode [on]"]}
  - {intent: set, setting: quick_keys, value: "off", say: ["quick keys off"], also: ["quick key mode off"]}
  - {intent: bind, example: remap a key, help: 'Gives an action another key. By typing: "bind total to f5".', say: ["remap a key"], also: ["(remap|bind) {text}", "(remap|bind|change) [key|keys]"]}
  - {intent: set, setting: rising_only, value: "on", example: rising only on, help: Turns the house rule on for new games., say: ["rising only on"], also: ["rising only", "house rule on"]}
  - {intent: set, setting: rising_only, value: "off", say: ["rising only off"], also: ["house rule off"]}
  - {intent: set, setting: read_back, value: "off", example: read back off, help: "Online, sends a spoken move without two seconds to cancel.", say: ["read back off"]}
  - {intent: set, setting: read_back, value: "on", say: ["read back on"]}
  - {intent: set, setting: chat, value: "off", example: mute chat, help: 'Silences chat. "Unmute chat" brings it back.', say: ["mute chat"], also: ["chat off"]}
  - {intent: set, setting: chat, value: "on", say: ["unmute chat"], also: ["chat on"]}
  - {intent: ask_for, setting: name, example: change my name, help: 'Lets you spell your name. By typing: "my name is" and the name.', say: ["(change|spell) my name"], also: [name]}
  - {intent: set, setting: name, also: ["(my name is|call me|name is|name|set name to|set name) {text}"]}
  - {intent: ask_for, setting: server, example: change server, help: "Lets you spell a server's address.", say: ["(change|spell) server"], also: [server]}
  - {intent: set, setting: server, value: "", example: local network, help: Forgets the server., say: ["local network"], also: ["no server"]}
  - {intent: set, setting: server, also: ["[set|use] server [to|is] {text}"]}

menu:
  - intent: play_offline
    example: play offline
    help: Sets up a game against bots by short questions.
    say: ["play offline"]
    also: [offline, "(change|set up) (table|game)"]
  - intent: new_game
    example: play two hard bots with six tokens
    help: Sets up a game in one sentence. Levels can be mixed.
    say:
      - "[play [against]] {count} [{level}] (bots|opponents) [with {tokens} tokens]"
      - "[play [against]] (one|a) [{level}] (bot|opponent) [with {tokens} tokens]"
      - "[play] {count} {level} bots [and] {tokens} tokens"
      - "[play] one {level} bot [and] {tokens} tokens"
      - "play one {level} and one {level} bot"
  - {intent: older_game, example: older game, help: Goes back to an earlier unfinished game., say: ["older game"], also: ["(previous|earlier|old|oldest|other) game"]}
  - {intent: play_online, example: play online, help: Hosts or joins a table., say: ["play online"], also: [online, "play with (friend|friends)"]}
  - {intent: host, example: host a table, help: Opens a table for friends., say: ["host [a table|a game]"], also: ["create (table|game)"]}
  - {intent: join, example: join a table, help: Takes a seat. The code can follow at once., say: ["join [a table|a game]"], also: ["join [table] [code] {text}"]}
  - {intent: improve, example: improve recognition, help: Downloads the Vosk speech model., say: ["improve recognition"], also: ["(download|install) [vosk] [model]"]}
  - {intent: launcher, example: create a launcher, help: Puts the game on the desktop., say: ["create a (launcher|shortcut)"], also: ["[desktop] (launcher|shortcut)"]}

tutorial:
  - {intent: next_lesson, example: next lesson, help: 'Moves on. "Previous lesson" goes back.', say: ["next lesson"], also: [next, "skip [this] lesson"]}
  - {intent: previous_lesson, say: ["previous lesson"], also: ["last lesson"]}
  - {intent: lessons, example: lessons, help: Lists the lessons., say: [lessons], also: ["list lessons"]}
  - {intent: tutorial, value: "1", also: ["restart tutorial"]}
  - {intent: tutorial, example: lesson three, help: Goes to that lesson., say: ["lesson {lesson}"], also: ["[go to] (lesson|tutorial) {number}"]}

online:
  - {intent: code, example: code, help: 'Repeats the table code. "Spell the code" spells it.', say: ["[table|what's the] code"], also: ["(repeat|what is) [table] code"]}
  - {intent: spell_code, say: ["spell (the code|it)"], also: ["spell [table code]"]}
  - {intent: address, example: address, help: "Gives the server's address, for a friend who cannot find the table by its code.", say: ["[server|what's the] address"]}
  - {intent: players, example: who is here, help: Names everyone at the table., say: ["who is here", players], also: [who, "who is (playing|at table)"]}
  - {intent: more_time, example: more time, help: Extends the turn timer., say: ["[i need] more time"]}
  - {intent: chat, example: say good game, help: 'Chats. By typing: "say" and anything.', say: ["say {phrase}"], also: ["(say|chat) {text}"]}
  - {intent: remove, example: remove a player, help: Lets the host remove someone., say: ["remove a (player|bot)"], also: ["(remove|kick) {text}", "(remove|kick)"]}
  - {intent: leave, example: leave the table, help: Gives up your seat., say: ["leave the table"], also: ["leave [game]"]}

lobby:
  - {intent: start, example: start, help: Starts the game or a rematch., say: ["start [the game]", rematch], also: [begin, deal, "begin game", "start playing"]}
  - {intent: add_bot, example: add a hard bot, help: Seats a bot., say: ["add a [{level}] bot", "add an easy bot"], also: ["add bot {level}", "add {level}", "add (another|one) [{level}] bot"]}
  - {intent: new_game, example: six tokens, help: Sets the tokens., say: ["{tokens} tokens"]}
  - {intent: timer, value: "60", example: timer on, help: Gives each turn a minute., say: ["timer on"], also: ["turn timer on"]}
  - {intent: timer, value: "off", say: ["timer off"], also: ["turn timer off", "no timer"]}
  - {intent: timer, also: ["[turn] timer {number} [seconds]"]}
  - {intent: table_hints, value: "off", example: hints off, help: Turns hints off for the table., say: ["hints off"], also: ["no hints"]}
  - {intent: table_hints, value: "on", say: ["hints on"], also: ["allow hints"]}

# While a name, an address or a code is being given, little else is listened for.
spelling:
  - {intent: cancel, say: [cancel]}
  - {intent: back, say: ["go back"]}
  - {intent: stop, say: [stop]}
  - {intent: stop, value: skip, say: [skip]}
  - {intent: repeat, say: [repeat]}
  - {intent: help, say: [help]}
  - {intent: menu, say: [menu]}
  - {intent: quit, say: [quit]}

asleep:
  - {intent: wake, say: ["start listening"]}
  - {intent: reset_speech, say: ["reset speech"]}
