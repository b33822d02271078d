# Rivals, the deal of the day, puzzles and records. game.yaml explains the fields.

- intent: daily
  example: deal of the day
  say: deal of the day / daily deal
  also: "[play] daily [deal|game|challenge] / [play] today's (deal|game|challenge) / play deal of the day"
  like: |
    (do|try|start|open) (todays|daily) (deal|game|challenge|one) / (game|challenge) of day
    what is todays (deal|challenge)
- intent: share
  example: share my result
  say: share my result
  also: share
  like: (share|copy|post) (result|score|todays result|daily result|streak) [with friends]
- intent: rivals
  example: rivals
  say: rivals
  also: ladder / (list|play) rivals
  like: |
    (who are|which|what) rivals [are there|can i play|have i unlocked] / (open|see|climb) ladder
    (choose|pick) rival / where am i on ladder
- intent: rival
  example: next rival
  say: next rival
  also: (play|meet) next rival
  like: (bring on|who is|on to|take on) next rival / (new|another) rival
- intent: rival
  details: {step: easier}
  example: easier rival
  say: easier rival
  like: (weaker|gentler|previous) rival / rival is too (hard|good|strong)
- intent: rival
  details: {step: harder}
  say: harder rival
  like: (stronger|tougher|better) rival / rival is too (easy|weak)
- intent: rival
  example: play Turbo
  also: (play|play against|challenge|take on) {rival}
- intent: puzzle
  example: puzzle
  say: "[next] puzzle"
  also: puzzles / (play|another|new) puzzle
  like: (do|try|solve|set|start) [some|one more] (puzzle|puzzles) / brain teaser / test me with puzzle
- intent: mistakes
  example: practise my mistakes
  say: practice my mistakes
  also: practise my mistakes
  like: |
    (learn from|work on|retry|train on|drill|redo) mistakes / (practise|practice) (bad moves|what i got wrong)
    puzzles from [own] games
- intent: achievements
  example: achievements
  say: achievements
  also: trophies / badges
  like: |
    (what|which|how many) (achievements|trophies|badges|awards) [do i have|have i earned|are left|are there]
    (list|read) (achievements|trophies|badges) / what have i (achieved|unlocked|earned)
- intent: clear_statistics
  example: clear my statistics
  say: clear my statistics
  like: (clear|reset|delete|erase|wipe) [all] (statistics|stats|record|wins and losses)
- intent: statistics
  details: {piece: wins}
  example: how many games have i won
  say: how many games have i won
  also: wins / how many games have i (lost|played) / how many wins [do i have]
- intent: statistics
  details: {piece: streak}
  example: what is my streak
  say: what is my streak
  also: "[what is] (winning|best|longest) streak / streak"
- intent: statistics
  details: {piece: hits}
  also: how many milestones have i hit / how many times have i hit {number}
- intent: statistics
  details: {piece: rivals}
  also: "[what is] record against rivals / how many rivals have i beaten"
- intent: statistics
  details: {piece: daily}
  also: "[what is] daily streak / daily results"
  like: have i (done|played) (todays|daily) (deal|game|challenge)
- intent: statistics
  details: {piece: puzzles}
  also: how many puzzles have i solved / [what is] puzzle level
- intent: statistics
  also: |
    [what is] record against ({rival}|{level}|{level} bots) / how many times have i beaten ({rival}|{level} bots)
- intent: set
  details: {setting: remarks, value: false}
  example: no remarks
  help: silences the rivals.
  say: no remarks
  like: (stop|enough|no more) (remarks|banter|taunts|trash talk) / rival (should|must) (be quiet|stop talking)
