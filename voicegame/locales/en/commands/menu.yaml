# The menu. game.yaml explains the fields.

- intent: play_offline
  example: play offline
  say: play offline
  also: offline / (change|set up) (table|game)
  like: |
    play (alone|by myself|solo|on own|against you|against machine|without internet)
    (single player|offline|solo) [game|mode] / change (difficulty|level|number of bots)
    (me|only me) (against|versus) (machine|you) / (game|play) on own / (local|practice) game
    play [against] bots (while i wait|in meantime)
    make (it|game|bots) (harder|easier) / (fewer|more|easier|harder) bots next time
# A table is read from its parts (`setup` in words.yaml), so `say` only lists what to listen for.
- intent: new_game
  example: play two hard bots with six tokens
  say: |
    [play [against]] {2..5} [{level}] (bots|opponents) [with {tokens} tokens]
    [play [against]] (one|a) [{level}] (bot|opponent) [with {tokens} tokens]
    [play] {2..5} {level} bots [and] {tokens} tokens
    [play] one {level} bot [and] {tokens} tokens
    play one {level} and one {level} bot / play {rule_set} rules
- intent: new_game
  also: play [by|with] {name} rules
- intent: new_game
  details: {rule_set: family}
  say: play family rules
  also: play (by|with) family rules
- intent: older_game
  example: older game
  say: older game
  also: |
    (previous|earlier|old|oldest|other) game
    (older|oldest) one
  like: |
    (load|open|resume|go back to) (older|earlier|other|different|yesterdays) [saved] game
    game before that
- intent: saves
  example: saved games
  say: "[list] saved games"
  like: |
    [list|read] saves
    (what|which|how many) (saved games|saves|unfinished games) [do i have|are there]
    (do i have|are there) any (saved|unfinished) games / what games (have i|are) saved
    (what|which) games (have i not finished|can i go back to|are waiting|are stored) / (see|go through|check) (saves|saved games|old games)
- intent: delete_save
  example: delete a saved game
  say: delete a saved game
  also: delete [saved] (game|save) [[number] {number}]
  like: |
    (delete|remove|erase|get rid of|clear|throw away) [old|that|this|all|oldest] (save|saves|saved game|saved games)
    delete (old|that|this) game
    (delete|remove|clear) (that|this|first|last) saved game
- intent: play_online
  example: play online
  say: play online
  also: online / play with (friend|friends)
  like: |
    (go|get) online / (online|multiplayer) [game|mode]
    play (with|against) (real people|other people|someone|humans|family|sister|brother|real person|{name} online)
    play (over|on) internet
    play (with|against) (actual people|other humans|live players|grandson|daughter|son|mates online) / (connect|log on) to (internet|play online) / online (play|tables)
    take me online
    play with (daughter|son|wife|husband|sister|brother|grandson|granddaughter|family|friend|mum|dad) / can (daughter|son|wife|husband|sister|friend) (play|join) [too|with me|in]
- intent: host
  example: host a table
  say: host [a table|a game]
  also: create (table|game)
  like: |
    (set up|make|start|create|host|open new) [new|private|online] (table|room) [for friends|for us|for family]
    (host|create|start|set up) (online game|game for friends)
    invite (friends|friend|someone|{name}) / be host
    (open|get|put together|organise) (table|game|room) for (friends|family|us|me and {name}) / (own|private) (table|room) / i will host
    (start|open|make) table for (me and sister|me and friends|family)
    host (game|table) for {name}
    (open|make|start) table so ({name}|friends|others) can join
- intent: join
  example: join a table
  help: the code can follow at once.
  say: join [a table|a game]
  also: join [table|the table] [code|with code] {name}
  like: |
    i have code [from {name}|to join] / join ({name}|friends|his|her|their) (table|game|room)
    (enter|type in|use|put in) code / connect to (table|game) / join (with code|friend)
    (friend|{name}) (gave|sent) me code
    (get|put|let) me (into|onto|in) {name} (table|game) / {name} (has|is hosting|made|invited me to) (table|game) / (here is|give you|i was given|got) code / sit at {name} table
- intent: open_tables
  example: open tables
  say: open tables
  like: |
    (are there|is there) any (tables|games|open tables|public games) [open|going|available|to join]
    (list|what|which) [open|public] tables [are open|are there|can i join]
    (who is|is anyone|anybody) [playing] online / tables / what games (are open|can i join)
- intent: find_game
  example: find me a game
  say: find me a game
  like: |
    find [me] (table|match|bots|someone to play|somebody to play with|people to play with)
    (join|put me in|put me at|get me into) any (table|game) / quick match / match me [with someone]
    play with (anyone|strangers|random people) / look for game
    (anyone|someone) (to play|want to play|fancy game|up for game) / (pair|set|hook) me up [with someone|with anyone] / (any|random|first free) (table|game|bots) [will do]
    look for (bots|someone|game) online
- intent: improve
  example: improve recognition
  say: improve recognition
  also: (download|install) [vosk|whisper] [model]
  like: |
    (download|get|install) [better] (speech model|recognition|recognizer|speech recognition)
    (understand|hear) me better / (improve|better) (voice|speech) recognition / improve your hearing / how is download going
- intent: launcher
  example: create a launcher
  say: create a (launcher|shortcut)
  also: "[desktop] (launcher|shortcut)"
  like: |
    (put|plus|make|create) (game|shortcut|icon|it) (on desktop|in start menu)
    (make|create|plus) [desktop] (icon|shortcut)
