- intent: 'yes'
  say: yes / yeah / yes please
  also: y / ok / okay / sure / fine / good / (that is|it is) (fine|good) / play (it|that) / correct /
    right / confirm / do it / go ahead / that is right / yes (it is|do it)
- intent: 'no'
  say: no / no thanks
  also: n / i do not think so / no way / not now / maybe later
- intent: cancel
  example: cancel
  help: Closes a question.
  say: cancel / never mind
  also: nevermind / (cancel|forget) (it|that)
- intent: stop
  example: stop
  help: Silences the speech. In a setup question, "skip" moves on.
  say: stop [talking] / [be] quiet
  also: silence / mute / hush / enough / shut up / stop (it|speaking)
- intent: skip
  say: skip
  also: skip (it|that|this)
- intent: repeat
  example: repeat
  help: Says the last announcement or question again.
  say: repeat [that] / say (that|it) again / say again / pardon / what did you say
  also: again / huh / what / sorry / come again / what was that / hear it again / one more time
- intent: earlier
  example: earlier
  help: Steps back through what was said. "Later" steps forward.
  say: earlier / previous message / before that
  also: history / (previous|last) (line|message|announcement)
- intent: later
  say: later / next message
  also: after that / next (line|announcement)
- intent: back
  example: go back
  help: Goes to the previous menu or lesson.
  say: go back
  also: back / previous
- intent: hello
  example: hello
  help: Says where you are and what you can say.
  say: hello [there] / are you there / where am i
  also: hi / hey / where are we / hello are you there / [do] you hear me / hear me / anyone there
- intent: thanks
  say: thank you
  also: thanks
- intent: help
  example: help
  help: Says what you can do now.
  say: help [me] / what can i (say|do)
  also: what do i do
- intent: commands
  example: commands
  help: Lists every command for where you are.
  say: '[all] commands / more help'
- intent: keys
  example: keys
  help: Lists the keys.
  say: '[list] keys'
  also: keyboard / shortcuts
- intent: key_help
  example: key help
  help: Names each key that you press, without acting.
  say: key help
- intent: rules
  example: rules
  help: Gives the rules in brief.
  say: '[what are the] rules / how do i play'
  also: how (to|do you) (play|win) / how do i win / instructions
- intent: explain
  example: what does the jack do
  help: Explains a card.
  say: what does (the|a) {rank} do / explain [the] {rank}
  also: what (does|do) {rank} (do|mean) / what is {rank} [worth|for] / (about|help) {rank} / how (does|do)
    {rank} work / how much is {rank} [worth]
- intent: tips
  example: tips
  help: Reads the six tips.
  say: tips
- intent: sounds
  example: sounds
  help: Plays and explains each sound.
  say: sounds
  also: (explain|learn|play) sounds
- intent: statistics
  example: statistics
  help: Gives your games, wins, streaks and milestones.
  say: '[my] statistics'
- intent: review
  example: review
  help: After a game, names the moves that mattered.
  say: review [the game]
- intent: sleep
  example: stop listening
  help: Ignores everything spoken, until you say "start listening".
  say: stop listening
  also: microphone off / mute microphone / go to sleep
- intent: wake
  say: start listening
  also: microphone on / unmute microphone / wake up / listen again
- intent: pause
  example: pause
  help: Saves and waits.
  say: pause [the game]
  also: wait / [wait] one (second|sec|moment|minute) / wait (second|sec|moment|minute) / (sec|moment)
    / (hold|hang) on
- intent: menu
  example: menu
  help: Saves and opens the menu.
  say: '[main] menu'
  also: (go|back|go back) to [main] menu / (exit|stop|quit|leave|end) tutorial
- intent: continue
  example: continue
  help: Goes on with your game, with a recap.
  say: (continue|resume) [the game]
  also: unpause / i am back / (carry|go) on / keep going / continue playing
- intent: new_game
  example: new game
  help: Starts a game against bots.
  say: '[start a] new game / play again'
  also: restart / start (over|again) / [play] another [game] / play [new] game / new
- intent: tutorial
  example: tutorial
  help: Teaches the game by playing.
  say: '[start the] tutorial'
  also: teach me / learn [to play] / (play|continue|resume) tutorial
- intent: doctor
  example: check microphone
  help: Tests the speakers, the microphone and the echo.
  say: check [the] microphone / microphone check
  also: doctor / (test|check) (microphone|sound|audio) / sound check
- intent: quit
  example: quit
  help: Saves and closes the game.
  say: (quit|exit) [the game] / goodbye
  also: bye / good bye / close game / i am done / save and (quit|exit)
- intent: players
  example: who is here
  help: Names everyone at the table.
  say: who is here / players
  also: who / who is (playing|at table)
- intent: dont_know
  say: i don't know
- intent: confused
  say: i don't understand / i'm lost
- intent: define
  say: what is a milestone
  which: milestone
- intent: stop_game
  say: stop (the game|playing) / end the game
