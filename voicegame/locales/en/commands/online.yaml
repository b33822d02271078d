- intent: code
  example: code
  help: Repeats the table code. "Spell the code" spells it.
  say: '[table|what''s the] code'
  also: (repeat|what is) [table] code
- intent: spell_code
  say: spell (the code|it)
  also: spell [table code]
- intent: address
  example: address
  help: Gives the server's address, for a friend who cannot find the table by its code.
  say: '[server|what''s the] address'
- intent: more_time
  example: more time
  help: Extends the turn timer.
  say: '[i need] more time'
- intent: chat
  example: say good game
  help: 'Chats. By typing: "say" and anything.'
  say: say {phrase}
  also: (say|chat) {text}
- intent: remove
  example: remove a player
  help: Lets the host remove someone.
  say: remove a (player|bot)
  also: (remove|kick) {name} / (remove|kick)
- intent: leave
  example: leave the table
  help: Gives up your seat.
  say: leave the table
  also: leave [game]
