- intent: play_offline
  example: play offline
  help: Sets up a game against bots by short questions.
  say: play offline
  also: offline / (change|set up) (table|game)
- intent: new_game
  example: play two hard bots with six tokens
  help: Sets up a game in one sentence. Levels can be mixed.
  say: '[play [against]] {2..5} [{level}] (bots|opponents) [with {tokens} tokens] / [play [against]] (one|a)
    [{level}] (bot|opponent) [with {tokens} tokens] / [play] {2..5} {level} bots [and] {tokens} tokens
    / [play] one {level} bot [and] {tokens} tokens / play one {level} and one {level} bot'
- intent: older_game
  example: older game
  help: Goes back to an earlier unfinished game.
  say: older game
  also: (previous|earlier|old|oldest|other) game
- intent: play_online
  example: play online
  help: Hosts or joins a table.
  say: play online
  also: online / play with (friend|friends)
- intent: host
  example: host a table
  help: Opens a table for friends.
  say: host [a table|a game]
  also: create (table|game)
- intent: join
  example: join a table
  help: Takes a seat. The code can follow at once.
  say: join [a table|a game]
  also: join [table] [code] {name}
- intent: improve
  example: improve recognition
  help: Downloads the Vosk speech model.
  say: improve recognition
  also: (download|install) [vosk] [model]
- intent: launcher
  example: create a launcher
  help: Puts the game on the desktop.
  say: create a (launcher|shortcut)
  also: '[desktop] (launcher|shortcut)'
- intent: saves
  say: saved games
- intent: find_game
  say: find me a game
