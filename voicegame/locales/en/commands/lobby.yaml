# At an online table, between games. game.yaml explains the fields.

- intent: ready
  details: {on: true}
  example: I'm ready
  say: i'm ready
  also: ready
  like: |
    [i am] (all set|good to go|ready to play|ready to start|ready to go) / ready when you are
    mark me [as] ready / ready up
    (i am|we are) (set|prepared|all ready|raring to go) / count me as ready / whenever you are ready
    yes i am ready
- intent: ready
  details: {on: false}
  say: i'm not ready
  like: |
    [i am] not ready [yet] / unready / do not start [yet|without me]
    (hold on|wait) i am not ready / wait for me before you start
- intent: start
  example: start
  help: or "rematch".
  say: start [the game] / rematch
  also: begin / deal / begin game / start playing
  like: |
    (get|get game) (started|going) / deal (cards|them) / everyone is (here|ready) start
    (we can|shall we|time to) (start|begin) / (have|play|how about) rematch / kick off / go
    start (it|match)
    (get this|get show) (going|on road|under way) / (off we go|here we go|away we go|fire away|deal us in) / (we are all here|that is everyone) [start] / (start|kick) (us|things) off
    everyone is here go
    kick it off
    start without {name} / (start|begin) anyway
- intent: add_bot
  example: add a hard bot
  say: add a [{level}] bot / add an easy bot
  also: add bot {level} / add {level} / add (another|one) [{level}] bot
  like: |
    (plus|put in|bring in|seat|we need) [another|1 more] [{level}] bots [player] [to table|to game]
    fill (seat|empty seat|empty seats) with [{level}] bots / (another|1 more) bots
    (put|stick) {level} bots in [(empty|spare) seat]
    (stick|throw|chuck|put|get) (another|1 more|extra) bots in / (we need|make up numbers with|include) (bots|extra bots) / (bots|ai) (in|for) (empty|spare|third) seat
    have bots [as well]
- intent: new_game
  example: six tokens
  say: "{tokens} tokens"
- intent: timer
  details: {seconds: 60}
  example: timer on
  help: or "timer 30 seconds", or "timer off".
  say: timer on
  turns_on: "[turn] timer / time limit"
  like: |
    (set|plus|put) (timer|time limit) [on turns] / (1 minute|moment) (per|each|for each) turn
    give everyone moment (per|each) (move|turn) / (turn|put) clock on / (time|limit) turns
- intent: timer
  details: {on: false}
  say: timer off
  turns_off: "[turn] timer / time limit / clock"
  like: (remove|get rid of) (timer|time limit) / unlimited time
- intent: timer
  also: "[turn] timer {number} [seconds]"
  like: |
    (set|change|make) [turn] (timer|time limit) [to] {number} [seconds]
    [give everyone] {number} seconds [per|each] (turn|move) / {number} second (turns|timer|limit)
- intent: table_hints
  details: {on: false}
  example: hints off
  say: hints off
  turns_off: hints
  like: (do not allow|ban) hints [at this table] / no hints (allowed|for anyone|at this table)
- intent: table_hints
  details: {on: true}
  say: hints on
  turns_on: hints
  like: let (people|everyone) (use|have) hints
