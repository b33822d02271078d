# Settings, at any time. game.yaml explains the fields.

- intent: settings
  example: settings
  say: settings
  like: |
    (open|change|go to|list|read|what are|adjust) (settings|preferences) / preferences
    (settings|options) menu / what (options|settings|things) can i change / change options
    configure
    take me to options
    rate / volume / verbosity
    (change|go to) (speech|sound|audio) [settings]
    what can i change

- intent: raise
  details: {setting: rate}
  example: faster
  help: or "slower", or "rate three hundred".
  say: "[speak|talk] faster / speed up / too slow"
  also: (go|read|bit|little) faster / quicker / it is too slow / say (that|it) faster
  like: |
    (speak|go|read) (faster|more quickly|fast) / (speed up|faster) (voice|speech|talking)
    speed it up / (you are|you|voice is|speech is) [talking] too slow
    (increase|turn up) [speech] (speed|rate) / hurry up / make voice faster / pick up pace
    you (speak|are speaking) slowly
    (go|speak|read) faster / (get move on|chop chop|step on it|double speed|quicken up) / you (drag|drone on|take forever|speak too slow) / (speech|voice|you) (could|can) (be|go) faster
    (speak|go|read) faster than that / you are speaking too slowly
    (bump|put|turn|nudge|push|crank) [speech] (rate|speed) up
    (much|lot|way) faster
- intent: lower
  details: {setting: rate}
  say: "[speak|talk] slower / slow down / too fast / you're talking too fast"
  also: |
    (go|read|bit|little) slower / it is too fast / [speak] more slowly
    say (that|it) [again] (slower|slowly|more slowly)
  like: |
    (speak|go|read) (slower|slowly) / (slow down|slower) (voice|speech|talking) / slow it down
    (you are|you|voice is|speech is) [talking|going] too fast
    (decrease|turn down) [speech] (speed|rate) / (not|do not speak) [so] fast / i not keep up
    make voice slower / slowly
    you (speak|are speaking) (fast|quickly)
    you are (gabbling|rushing|racing|babbling|going mile minute) / (ease up|take your time|take it slower|steady on|not so quick|easy does it) / (speech|voice|that) is too (quick|fast) [to follow|for me] / stop rushing
    you are speaking too quickly / i not keep up with (you|how fast you speak)
    you are rattling (on|through it)
    not that fast
    (bring|put|turn|knock|take) [speech] (rate|speed) down / drop speed
    (much|lot|way) slower
- intent: set
  details: {setting: rate}
  say: rate (eighty|{100..600,50})
  also: "[set] [speech] (rate|speed) [to] {number} / {number} words (per|a) minute"
  like: |
    (change|set|make|put) [speech|voice] (rate|speed) [to|at] {number}
    speak at {number} [words per minute]
- intent: raise
  details: {setting: speech_volume}
  example: louder
  help: or "quieter", or "volume 50".
  say: louder / volume up / speak up / i can't hear you
  also: |
    (speak|talk) (up|louder) / too quiet / turn it up / turn (volume up|up volume)
    say (that|it) louder
  like: |
    (increase|turn up|more) (volume|voice|sound)
    i (can hardly|can barely|not) hear [you|it|anything]
    (you are|voice is|it is|volume is) too (quiet|soft|low) / make (it|voice|yourself) louder
    speak (loudly|loud)
    (pump|crank|bump|put|bring|whack) (it|volume|sound|voice) up / you are (mumbling|whispering|very faint|too faint|hard to hear) / (not|barely) loud enough / i need (it|you) louder / volume higher
    you are (so|very|rather) (quiet|soft) / be louder
    i not hear you (very well|properly)
    not hear you / i am struggling to hear [you]
    sounds too low
    turn yourself up
    (nudge|push|turn) (volume|voice) up
- intent: lower
  details: {setting: speech_volume}
  say: quieter / softer / volume down
  also: |
    (speak|talk) (quieter|softer) / too loud / turn it down / turn (volume down|down volume)
    say (that|it) (quieter|softer)
  like: |
    (decrease|turn down|less) (volume|voice|sound) / (you are|voice is|it is|volume is) too loud
    make (it|voice|yourself) quieter / speak (softly|quietly|more quietly) / not [so] loud
    (stop shouting|keep it down|keep voice down)
    no need to (shout|yell) / (do not|you are) (shout|shouting) / you are deafening
    (bring|put|take|tone) (volume|sound|voice) down / (you are|it is) (blasting|hurting ears|waking baby|ear splitting) / volume lower / (whisper|less loud) / i need (it|you) quieter
    turn yourself down / keep (noise|volume) down / be quieter
    that is too loud
    (knock|turn|nudge) (volume|voice) down
- intent: set
  details: {setting: speech_volume}
  also: "[set] [speech] volume [to] {number} [percent]"
  like: (change|put|turn|make) [voice] volume [up|down] (to|at) {number}
- intent: set
  details: {setting: speech_volume, value: 100}
  like: (full|maximum|max) volume
- intent: raise
  details: {setting: effects_volume}
  example: effects louder
  help: or "effects quieter", or "effects off".
  say: effects louder
  also: sounds louder / louder (effects|sounds)
  like: |
    (turn up|increase|make louder) (effects|sounds|beeps) [volume]
    (effects|sounds|beeps) are too quiet / i not hear (effects|sounds|beeps)
    (turn|put|bring) [those] (effects|sounds) up
- intent: lower
  details: {setting: effects_volume}
  say: effects quieter
  also: sounds quieter / quieter (effects|sounds)
  like: |
    (turn down|decrease|make quieter) (effects|sounds|beeps) [volume]
    (effects|sounds|beeps) are too loud
    (turn|tone|bring) [those] (effects|sounds) down / [those] sounds are too (much|harsh)
    soften (effects|sounds)
- intent: set
  details: {setting: effects_volume, value: 0}
  say: effects off
  turns_off: effects / sounds / beeps
  like: |
    (mute|get rid of) (effects|sounds|beeps)
    (those|these) sounds are annoying
- intent: set
  details: {setting: effects_volume, value: 50}
  say: effects on
  turns_on: effects / sounds / beeps
  like: |
    (bring|put|have) (effects|sounds) back / i miss sounds
- intent: set
  details: {setting: effects_volume}
  also: "[set] effects [volume] [to] {number}"
- intent: ask_for
  details: {setting: rate}
  also: what is [speech] (rate|speed)
  like: what is [speech] (rate|speed) [set] (to|at|on) / (how fast|what speed) are you (speaking|set|on) [at]
- intent: ask_for
  details: {setting: speech_volume}
  also: what is volume
  like: what is volume [set] (to|at|on) / how loud (is volume|is voice|are you) [set]
- intent: next
  details: {setting: voice}
  example: next voice
  say: (next|change) voice
  also: (another|different) voice
  like: |
    (use|try|pick|can i have|switch to) (different|another|other|female|male|new) voice
    (change|switch) [your] voice / i do not like (this|your) voice / what voices are there
    (somebody|someone) else (speak|to speak|voice) / (man|mans|woman|womans|lady|british|american|indian) voice / (this|your) voice is (annoying|horrible) / (sick|tired) of this voice
    is there (lady|ladys|female|male|different) voice
- intent: set
  details: {setting: voice}
  also: "[set|use] voice [to] {name} / (set|use) voice [to] {text}"
- intent: natural_voice
  details: {on: true}
  example: natural voice
  help: downloads a lifelike one; or "system voice".
  say: natural voice
  also: piper
  turns_on: natural voice / piper [voice]
  like: |
    (use|get|download|can i have|switch to|is there) [more] (natural|human|better|nicer|realistic) [sounding] voice
    (you sound|voice is) [too] robotic / sound (more human|less robotic|more natural)
    you sound like (bots|machine|dalek) / (less robotic|lifelike|neural|real) voice / (sound|speak) like (real person|human)
- intent: natural_voice
  details: {on: false}
  say: system voice / natural voice off
  turns_off: natural voice / piper [voice]
  like: "[use|go back to] (system|old|usual|normal|standard|original) voice"
- intent: reset_speech
  example: reset speech
  help: restores the usual voice, rate, volume and devices.
  say: reset speech
  also: reset (voice|sound|audio)
  like: |
    (reset|restore|default) (speech|voice) settings
    put (voice|speech|speed) back [to normal|how it was] / (normal|default) speed
    go back to how (you were|you sounded|it sounded) / (voice|speech) back to (default|way it was) / (sound|speak) normal again / undo voice changes
- intent: language
  example: change language
  help: or "Español", "français", "हिंदी" or "English", from any language.
  say: change language
  also: language / languages
  like: |
    (what|which) languages [do you speak|are there|can i use]
    (switch|another|different|list) (language|languages)
- intent: language
  say: speak {language}
  also: "[in|switch to|change to|use] {language} / language {language}"
  like: |
    (speak|play|can we play|do you speak|put it|talk to me) [in] {language}
    (change|set|switch) language to {language} / [go] back to {language} / i prefer {language}

- intent: lower
  details: {setting: verbosity}
  example: less talking
  help: or "more detail", "short", "brief" or "normal".
  say: less talking / stop reading my hand
  also: (talk|say) less
  like: |
    you (talk|say) too much / you are talking too much
    too (wordy|chatty|much talking|much detail|much information|many words|verbose)
    (less|fewer) (detail|words|chatter|verbose|wordy|information|announcements)
    do not (talk|say) [so] much
    (keep it|be|make it|make announcements) (short|shorter|concise)
    shorter [messages|announcements]
    (stop|do not|do not keep|no need to) (reading|read|telling me|repeating) (hand|cards|suits|everything) [every time|every turn]
    (decrease|turn down) verbosity / cut chatter / get to point / only essentials
    (cut|skip|drop|spare me|lose) (waffle|details|commentary|chit chat|extra words|explanations|suits) / you (go on|ramble|waffle|are long winded) [too much] / (get|be) (briefer|to point|less chatty|terse)
    (only|nothing but) (basics|numbers|bare minimum|important things) / i do not need (all that|all detail|to hear cards every time|so much detail) / (trim|shorten) (announcements|messages|it)
    (do not be|you are|stop being) (wordy|chatty|long winded) / less chat
    cut (down|back) [on] (talking|chatter|words) / (basics|essentials|short version) only
    stop explaining [everything] / (short|quick) version
    you do not have to [say] everything / keep (answers|it) short
    (quit|stop) reading [whole] hand / keep it (snappy|simple) / do not tell me so much
- intent: raise
  details: {setting: verbosity}
  say: more detail
  also: (talk|say) more
  like: |
    more (details|information|talking|verbose|words)
    [go back to] (full|longer|detailed) (announcements|messages|descriptions|detail|sentences)
    (increase|turn up) verbosity / (read|start reading) (hand|cards) (every turn|every time)
    too (brief|short) / be more (detailed|descriptive)
    (all|full|extra) (details|information|commentary) [back] / (say|include|read) suits [again|too] / you are not (saying|telling me) enough / be (chattier|more chatty|wordier)
    [say] more (each|every) turn
    (long|full) version / everything (each|every) turn
    more detail (when you speak|in announcements)
- intent: set
  details: {setting: verbosity, value: short}
  say: short
  also: short (mode|verbosity) / verbosity short
- intent: set
  details: {setting: verbosity, value: brief}
  say: "[be] brief"
  also: brief (mode|verbosity) / verbosity brief
  turns_on: brief [mode]
  like: (switch to|set verbosity to|keep it) brief [mode]
- intent: set
  details: {setting: verbosity, value: normal}
  say: normal [verbosity]
  also: normal mode / verbosity normal / verbose [mode]
  turns_off: brief [mode]
  like: |
    [go] back to normal (talking|announcements|verbosity|detail)
# A bot is named outright in these, since {name} would fill in the setting's value.
- intent: set
  details: {setting: bot_pace, value: fast}
  example: fast bots
  help: or "slow bots", or "normal bots".
  say: fast bots
  also: faster bots / [make] bots (fast|faster) / bots pace fast
  like: |
    (speed up|hurry up) bots [players] / make bots (play|go|move) faster
    bots (are too slow|take too long) / speed up game
    (stop|do not have) bots (dawdling|taking so long|waiting) / (less|no) (waiting|pause|delay) (between turns|for bots) / (other players|bots) (should|can) (go|play) faster
    bots take (ages|forever)
    (make|tell|get) (him|her|them|robin) [to] (go|play|move) faster / (hurry up|come on|get on with it) robin / (robin|he) (is too slow|takes too long|takes ages|is slow) / speed (him|robin|them) up / hurry (him|robin|them) (up|along)
- intent: set
  details: {setting: bot_pace, value: normal}
  say: normal bots
  also: bots pace normal
  like: bots [at] normal speed
- intent: set
  details: {setting: bot_pace, value: slow}
  say: slow bots
  also: slower bots / [make] bots (slow|slower) / bots pace slow
  like: |
    slow down bots [players] / make bots (play|go|move) slower
    bots (are|play|are playing) too fast / (more time|longer pause) between (moves|turns)
    slow down game
    i not keep up with (bots|other players|their moves) / (other players|bots) (should|can) (go|play) slower / bots (go|move) too (fast|quickly)
    bots are going too fast
    (make|tell) (him|her|them|robin) [to] (go|play|move) slower / (robin|he) (is|plays|goes) too fast / slow (him|robin|them) down
- intent: set
  details: {setting: confirmation, value: always}
  example: always confirm
  help: or "never confirm", or "confirm when unsure".
  say: always confirm
  also: (confirm|confirmation) always
  turns_on: confirmation / confirmations
  like: |
    [always] (ask|check with) me before (playing|you play|every move) [card]
    confirm (every|each|all) (move|card|moves) / always ask [me] [first]
    (double check|check|confirm) (with me|cards|moves) [first|each time|every time] / (ask|make sure) before (you play|playing) (anything|card)
- intent: set
  details: {setting: confirmation, value: never}
  say: never confirm
  also: (confirm|confirmation) (never|off)
  turns_off: confirmation / confirmations
  like: |
    (stop asking|do not ask) [me] [to confirm|if i am sure|are you sure] [everything|every time]
    (stop confirming|do not confirm) [moves] / play without asking
    (quit|no more|enough|stop) (double checking|checking|questions|are you sure) / (trust me|do not check) play what i say
    (do not keep|stop) (asking|checking) [me] to confirm
- intent: set
  details: {setting: confirmation, value: unsure}
  say: confirm when unsure
  also: "confirmation [when] unsure"
  like: only (ask|confirm) (if|when) you are (unsure|not sure)
- intent: set
  details: {setting: warnings, value: false}
  example: stop warning me
  help: about losing moves; or "warn me".
  say: stop warning me
  also: do not warn me
  turns_off: warnings
  like: |
    (stop warning|do not warn) me (about|when|before) (going over|i go over|busting)
    i do not (need|want) warnings
- intent: set
  details: {setting: warnings, value: true}
  say: warn me
  also: start warning me
  turns_on: warnings
  like: |
    warn me (before|if|when) i (bust|go over|lose tokens|am about to go over)
    (before|if) i (go over|am going over)
- intent: set
  details: {setting: coach, value: true}
  example: coach on
  help: remarks on costly moves.
  say: coach on
  also: coach (me|mode)
  turns_on: coach [mode] / coaching
  like: |
    (when|if) i make (mistake|bad move) / coach me (as|while) i play / point out mistakes
    coach
    (have|need|get) (coach|coaching) / coaching / comment on moves
- intent: set
  details: {setting: coach, value: false}
  say: coach off
  also: stop coaching me
  turns_off: "coach [mode] / coaching"
  like: |
    stop (commenting on|criticising) moves / i do not (need|want) coach
    (get rid of|lose|sack|enough) (coach|coaching) / (no|stop) (comments|remarks) on play
    quit commenting on moves
- intent: set
  details: {setting: listening, value: wake-word}
  example: wake word on
  help: listens only after the wake word.
  say: wake word on
  turns_on: wake word
  like: only listen (when i say|after|for) (wake word|your name)
- intent: set
  details: {setting: listening, value: open}
  say: wake word off
  also: open microphone
  turns_off: wake word
  like: |
    always listen / listen all time
    (i do not want to|do not make me|not have to) say wake word [every time] / listen without wake word
- intent: ask_for
  details: {setting: wake_word}
  example: change wake word
  say: change wake word
  also: wake word
  like: (different|another|new|choose|what is) wake word
- intent: set
  details: {setting: wake_word}
  also: "(set|change) wake word [to|is] {text} / wake word (to|is) {text} / wake word {name}"
- intent: set
  details: {setting: headphones, value: true}
  example: headphones on
  say: headphones on
  also: "[i am (using|wearing)] headphones"
  turns_on: headphones [mode]
  like: |
    i (have|put|plugged in|am on) headphones [on|in]
    i am (using|wearing) headphones
- intent: set
  details: {setting: headphones, value: false}
  say: headphones off
  turns_off: "headphones [mode]"
  like: |
    i (took off|unplugged|am not wearing|am not using) headphones
    i have taken headphones (off|out)
    [i am] back on speakers / no headphones any more
- intent: next
  details: {setting: microphone}
  example: next microphone
  help: or "next speakers".
  say: next microphone
  also: change microphone
  like: |
    (use|try|switch to) (different|another|other|headset) microphone / (switch|choose) microphone
- intent: set
  details: {setting: microphone}
  also: "[set|use] microphone [to] {name} / (set|use) microphone [to] {text}"
- intent: next
  details: {setting: speakers}
  say: next speakers
  also: change speakers
  like: |
    (use|try|switch to) (different|another|other) speakers
    (switch|change) (speakers|output device|audio output)
- intent: set
  details: {setting: speakers}
  also: "[set|use] speakers [to] {name} / (set|use) speakers [to] {text}"
- intent: set
  details: {setting: output, value: screen-reader}
  example: use screen reader
  help: or "use text", or "use speech".
  say: use screen reader
  also: output screen reader
  turns_on: screen reader [mode]
  like: (use|speak through|switch to|i use|i have) (screen reader|nvda|voiceover|jaws)
- intent: set
  details: {setting: output, value: text}
  say: use text
  also: output text
  like: text (only|mode)
- intent: set
  details: {setting: output, value: speech}
  say: use speech
  also: output speech
  turns_off: "screen reader [mode]"
  like: use your own voice
- intent: set
  details: {setting: echo_typing, value: true}
  example: typing echo on
  say: typing echo on
  also: echo typing
  turns_on: "typing echo / echo [typing]"
  like: |
    (read|speak) (keys|letters) as i type
    (say|read|speak) (each|every) (key|letter) [i press|i type]
    say (letters|keys) as i type
- intent: set
  details: {setting: echo_typing, value: false}
  say: typing echo off
  turns_off: "typing echo / echo [typing]"
  like: |
    (stop|do not) (speak|read|say|echoing) (every key|keys|letters|what i type) [i press|as i type]
- intent: set
  details: {setting: quick_keys, value: true}
  example: quick keys on
  say: quick keys on
  also: quick (keys|key mode)
  turns_on: quick (keys|key mode)
  like: |
    (use|play with) single (keys|letters) / 1 key (shortcuts|commands)
- intent: set
  details: {setting: quick_keys, value: false}
  say: quick keys off
  turns_off: quick (keys|key mode)
  like: |
    no single (key|letter) (shortcuts|commands)
- intent: bind
  example: remap a key
  help: or type "bind total to f5".
  say: remap a key
  also: (remap|bind|change) [key|keys] / (remap|bind) {action} [to] {text} / (remap|bind) {name}
  like: |
    (change|reassign|customise) (shortcut|shortcuts|key bindings)
    (make|set|have) {name} [key] (say|read|do|give) (total|hand|tokens|hint) / put (total|hand|hint) on (different|another) key / (set up|move) keys

- intent: rule_set
  example: classic rules
  help: or "Playroom rules", or "Baazi rules".
  say: "{rule_set} rules"
  also: (use|switch to|change to) {rule_set} [rules]
  like: |
    (change|set|switch) rules to {rule_set}
    (go back to|i prefer|can we use) {rule_set} (rules|version)
    is this (classic|baazi|playroom) (version|rules|game)
- intent: rule_set
  say: other rules
  also: rule (set|sets) / (use|load) rules [file] {name} / [use] {name} rules
  like: |
    (what|which) (rule sets|other rules|variants|versions) [are there|can i play]
    (different|other|switch|choose) (rules|rule set) / use (our|own|house) rules / (what|which) rules are there
- intent: rule_set
  details: {rule_set: family}  # The name of the file that the game writes.
  say: family rules
  also: use family rules
- intent: make_rules
  example: change the rules
  help: then "the king makes 99".
  say: change the rules
  like: (make|create|invent|edit|set) (own|our own|custom|new|family) rules / (make up|plus|change) (rule|house rule) / change what (cards|{rank}) (do|does)
- intent: delete_rules
  example: delete these rules
  help: your family's, after a question.
  say: delete these rules
  also: "(delete|remove|erase) [{name}] rules / (delete|remove|erase) (these|my|our) rules / (delete|remove|erase) {rule_set} rules / get rid of {name} rules"
- intent: open_rules
  example: open a rules file
  help: on the page.
  say: open a rules file
- intent: write_rules
  example: write a rules file
  help: to edit, and then choose with "family rules".
  say: write a rules file
  like: |
    (create|make|save|export) rules file
- intent: set
  details: {setting: rising_only, value: true}
  example: rising only on
  say: rising only on
  also: rising only
  turns_on: rising only / house rule
- intent: set
  details: {setting: rising_only, value: false}
  say: rising only off
  turns_off: rising only / house rule

- intent: set
  details: {setting: read_back, value: false}
  example: read back off
  help: sends online moves at once.
  say: read back off
  turns_off: read back
  like: stop reading moves back
- intent: set
  details: {setting: read_back, value: true}
  say: read back on
  turns_on: read back
  like: read moves back
- intent: set
  details: {setting: chat, value: false}
  example: mute chat
  say: mute chat
  also: mute (everyone|everybody|all)
  turns_off: chat
  like: (stop reading|i do not want to hear|silence|hide) (chat|messages)
- intent: set
  details: {setting: chat, value: true}
  say: unmute chat
  also: unmute (everyone|everybody|all)
  turns_on: chat
  like: |
    (hear|read out|bring back) chat again / chat back on
- intent: ask_for
  details: {setting: name}
  example: change my name
  help: or "call me Ann".
  say: (change|spell) my name
  also: |
    name
    name (change|wrong)
  like: |
    (set|use different|new|edit) name / rename me / call me something else
    (you have|you got|that is) name wrong
- intent: set
  details: {setting: name}
  also: |
    (my name is|my name's|name is|set name to|set my name to|change my name to|change name to) {text}
    (call me|you can call me|name|set name|i am called) {name}
- intent: ask_for
  details: {setting: server}
  example: change server
  say: (change|spell) server
  also: server
  like: (use|connect to) (different|another) server / (set|switch) server
- intent: set
  details: {setting: server}
  example: local network
  help: forgets the server.
  say: local network
  also: no server
- intent: set
  details: {setting: server}
  also: "(set|use) server [to|is] {text} / server [to|is] {text}"
