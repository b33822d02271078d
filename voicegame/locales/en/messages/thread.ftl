### Following the conversation: causes, corrections and comparisons.
### $own is "yes" when $name is the listener, and $move is a cards-move.

thread-whose =
    { $own ->
        [yes] Your
       *[no] { $name }'s
    }
thread-over = { thread-whose } { $move } made { $total }, over { $over }.
thread-hit = { thread-whose } { $move } made exactly { $total }, which costs everyone else.
thread-no-loss =
    { $own ->
        [yes] You have not lost a token.
       *[no] { $name } has not lost a token.
    }
thread-no-other-loss = Nobody else has lost a token.
thread-played =
    { $own ->
        [yes] You played { FORM($move, "a") }.
       *[no] { $name } played { FORM($move, "a") }.
    }

## Each of these follows a sentence that names the play.

thread-skipped =
    { $own ->
        [yes] That skipped you.
       *[no] That skipped { $name }.
    }
thread-change = The total went from { $before } to { $total }.
thread-new-round = That ended the round: new cards, and a total of 0.
thread-would-skip = That skips { $name }.
thread-would-reverse = Play reverses, to { $name }.

## Others.

thread-no-skip = Nobody was skipped.
thread-nothing-drawn = Nothing drawn since the deal.
thread-no-picture = You have no picture card. { $held }
thread-play-instead = Take it back and play { $move }?
thread-was-played = You did play { $move }.
# $move is a cards-short-move.
thread-better = { CAP($move) } is better.
thread-good-move = That was a good move.
thread-no-change = That left it at { $total }.
thread-reversed = Play is going the other way.
