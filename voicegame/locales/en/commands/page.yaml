# The page's own commands.

- intent: eyes_free
  say: eyes free mode
  also: eyes free / eyes free on / use gestures
  like: |
    (start|use|enable|turn on) (eyes free|gestures|swipes|swiping) [mode] / play (by|with) (gestures|swipes|swiping) / play without looking
- intent: leave_eyes_free
  say: leave eyes free mode
  also: eyes free off / eyes free mode off / show the buttons
  like: |
    (leave|exit|end|stop|disable|turn off) (eyes free|gestures|swipes|swiping) [mode] / no more (gestures|swipes) / use buttons again
