- intent: settings
  example: settings
  help: Opens the list of settings.
  say: settings
- intent: raise
  setting: rate
  example: faster
  help: Speeds the speech up. "Slower" slows it down.
  say: '[speak|talk] faster / speed up / too slow'
  also: (go|read|bit|little) faster / quicker / it is too slow
- intent: lower
  setting: rate
  say: '[speak|talk] slower / slow down / too fast'
  also: (go|read|bit|little) slower / it is too fast / [speak] more slowly
- intent: set
  setting: rate
  example: rate three hundred
  help: Sets the words a minute, from 80 to 600.
  say: rate ({80..80}|{100..600,50})
  also: '[set] [speech] (rate|speed) [to] {number} / {number} words [per] minute'
- intent: raise
  setting: speech_volume
  example: louder
  help: Raises the speech volume. "Quieter" lowers it.
  say: louder / volume up / i can't hear you
  also: (speak|talk) (up|louder) / too quiet / turn it up
- intent: lower
  setting: speech_volume
  say: quieter / softer / volume down
  also: (speak|talk) (quieter|softer) / too loud / turn it down
- intent: set
  setting: speech_volume
  also: '[set] [speech] volume [to] {number}'
- intent: raise
  setting: effects_volume
  example: effects louder
  help: Raises the volume of the sounds. Also "effects quieter" and "effects off".
  say: effects louder
  also: sounds louder / louder (effects|sounds)
- intent: lower
  setting: effects_volume
  say: effects quieter
  also: sounds quieter / quieter (effects|sounds)
- intent: set
  setting: effects_volume
  say: effects off
  also: sounds off
  number: 0
- intent: set
  setting: effects_volume
  say: effects on
  also: sounds on
  number: 50
- intent: set
  setting: effects_volume
  also: '[set] effects [volume] [to] {number}'
- intent: next
  setting: voice
  example: next voice
  help: Changes the voice.
  say: (next|change) voice
  also: (another|different) voice
- intent: set
  setting: voice
  also: '[set|use] voice [to] {name}'
- intent: reset_speech
  example: reset speech
  help: Restores the usual voice, rate, volume and devices.
  say: reset speech
  also: reset (voice|sound|audio)
- intent: set
  setting: verbosity
  example: brief
  help: Says much less. "Normal" says it all.
  say: '[be] brief'
  also: brief (mode|verbosity) / verbosity brief / (talk|say) less
  which: brief
- intent: set
  setting: verbosity
  say: normal [verbosity]
  also: normal mode / verbosity normal / verbose / (talk|say) more
  which: normal
- intent: set
  setting: bot_pace
  example: fast bots
  help: Sets the pause before a bot plays. Also "slow bots" and "normal bots".
  say: fast bots
  also: faster bots / [make] bots (fast|faster) / bots pace fast
  which: fast
- intent: set
  setting: bot_pace
  say: normal bots
  also: bots pace normal
  which: normal
- intent: set
  setting: bot_pace
  say: slow bots
  also: slower bots / [make] bots (slow|slower) / bots pace slow
  which: slow
- intent: set
  setting: confirmation
  example: always confirm
  help: Asks before every move. Also "never confirm" and "confirm when unsure".
  say: always confirm
  also: (confirm|confirmation) always
  which: always
- intent: set
  setting: confirmation
  say: never confirm
  also: (confirm|confirmation) (never|off)
  which: never
- intent: set
  setting: confirmation
  say: confirm when unsure
  also: confirmation [when] unsure
  which: unsure
- intent: set
  setting: warnings
  example: stop warning me
  help: Plays a losing move without asking. "Warn me" asks again.
  say: stop warning me
  also: warnings off / (stop|no|no more) warnings / do not warn me
  switch: false
- intent: set
  setting: warnings
  say: warn me
  also: warnings on / start warning me
  switch: true
- intent: set
  setting: coach
  example: coach on
  help: Remarks on a costly move after you make it.
  say: coach on
  also: coach (me|mode|mode on)
  switch: true
- intent: set
  setting: coach
  say: coach off
  also: coach mode off / stop coaching [me]
  switch: false
- intent: set
  setting: listening
  example: wake word on
  help: Listens only after the wake word or the talk key. "Wake word off" listens always.
  say: wake word on
  also: use wake word
  which: wake-word
- intent: set
  setting: listening
  say: wake word off
  also: no wake word / open microphone
  which: open
- intent: ask_for
  setting: wake_word
  example: change wake word
  help: Chooses another wake word.
  say: change wake word
  also: wake word
- intent: set
  setting: wake_word
  also: '[set|change] wake word [to|is] {name}'
- intent: set
  setting: headphones
  example: headphones on
  help: Opens the microphone although a screen reader is speaking.
  say: headphones on
  also: '[i am (using|wearing)] headphones'
  switch: true
- intent: set
  setting: headphones
  say: headphones off
  also: no headphones
  switch: false
- intent: next
  setting: microphone
  example: next microphone
  help: Changes the microphone. Also "next speakers".
  say: next microphone
  also: change microphone
- intent: set
  setting: microphone
  also: '[set|use] microphone [to] {name}'
- intent: next
  setting: speakers
  say: next speakers
  also: change speakers
- intent: set
  setting: speakers
  also: '[set|use] speakers [to] {name}'
- intent: set
  setting: output
  example: use screen reader
  help: Chooses who speaks. Also "use text" and "use speech".
  say: use screen reader
  also: output screen reader
  which: screen-reader
- intent: set
  setting: output
  say: use text
  also: output text
  which: text
- intent: set
  setting: output
  say: use speech
  also: output speech
  which: speech
- intent: set
  setting: echo_typing
  example: typing echo on
  help: Speaks each key that you type.
  say: typing echo on
  also: echo [typing] on / echo typing
  switch: true
- intent: set
  setting: echo_typing
  say: typing echo off
  also: echo [typing] off
  switch: false
- intent: set
  setting: quick_keys
  example: quick keys on
  help: Makes single letters and digits act at once.
  say: quick keys on
  also: quick keys / quick key mode [on]
  switch: true
- intent: set
  setting: quick_keys
  say: quick keys off
  also: quick key mode off
  switch: false
- intent: bind
  example: remap a key
  help: 'Gives an action another key. By typing: "bind total to f5".'
  say: remap a key
  also: (remap|bind) {name} / (remap|bind|change) [key|keys]
- intent: set
  setting: rising_only
  example: rising only on
  help: Turns the house rule on for new games.
  say: rising only on
  also: rising only / house rule on
  switch: true
- intent: set
  setting: rising_only
  say: rising only off
  also: house rule off
  switch: false
- intent: set
  setting: read_back
  example: read back off
  help: Online, sends a spoken move without two seconds to cancel.
  say: read back off
  switch: false
- intent: set
  setting: read_back
  say: read back on
  switch: true
- intent: set
  setting: chat
  example: mute chat
  help: Silences chat. "Unmute chat" brings it back.
  say: mute chat
  also: chat off
  switch: false
- intent: set
  setting: chat
  say: unmute chat
  also: chat on
  switch: true
- intent: ask_for
  setting: name
  example: change my name
  help: 'Lets you spell your name. By typing: "my name is" and the name.'
  say: (change|spell) my name
  also: name
- intent: set
  setting: name
  also: (my name is|call me|name is|name|set name to|set name) {name}
- intent: ask_for
  setting: server
  example: change server
  help: Lets you spell a server's address.
  say: (change|spell) server
  also: server
- intent: set
  setting: server
  example: local network
  help: Forgets the server.
  say: local network
  also: no server
- intent: set
  setting: server
  also: '[set|use] server [to|is] {text}'
- intent: language
  say: change language
- intent: language
  say: '[speak] {language}'
- intent: rule_set
  say: '{rule_set} rules'
- intent: natural_voice
  say: natural voice
  switch: true
- intent: set
  say: short
  setting: verbosity
  which: short
