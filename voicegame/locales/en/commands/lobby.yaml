- intent: start
  example: start
  help: Starts the game or a rematch.
  say: start [the game] / rematch
  also: begin / deal / begin game / start playing
- intent: add_bot
  example: add a hard bot
  help: Seats a bot.
  say: add a [{level}] bot / add an easy bot
  also: add bot {level} / add {level} / add (another|one) [{level}] bot
- intent: new_game
  example: six tokens
  help: Sets the tokens.
  say: '{tokens} tokens'
- intent: timer
  example: timer on
  help: Gives each turn a minute.
  say: timer on
  also: turn timer on
  number: 60
- intent: timer
  say: timer off
  also: turn timer off / no timer
  switch: false
- intent: timer
  also: '[turn] timer {number} [seconds]'
- intent: table_hints
  example: hints off
  help: Turns hints off for the table.
  say: hints off
  also: no hints
  switch: false
- intent: table_hints
  say: hints on
  also: allow hints
  switch: true
