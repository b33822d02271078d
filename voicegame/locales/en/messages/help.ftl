help-for-more = Say "help" for more.
    .touch = { "" }
help-commands =
    { $topic ->
        [always] At any time: { LIST($examples) }.
        [settings] Settings: { LIST($examples) }.
       *[other] Here: { LIST($examples) }.
    }
help-sound =
    { $sound ->
        [your_turn] Your turn.
        [heard] I heard you.
        [missed] I did not catch that.
        [card] A card is played. It rises in pitch as the total nears a milestone.
        [reverse] Play reverses.
        [skip] A player is skipped.
        [hit] Someone hits a milestone below 99.
        [bust] Someone goes over.
        [ninety_nine] Someone hits 99.
        [out] A player is out.
        [win] You win.
        [shuffle] The cards are shuffled.
        [deal] The cards are dealt.
        [token] A token is lost, from that player's side.
        [danger] The total is close to 99.
       *[loss] You lose.
    }
help-asleep = Not listening, until you say "start listening".
help-listening = Listening.
help-not-listening = Not listening.
help-microphone-off = The microphone is off.
# The wake word must come last, so that a screen reader cannot follow it with a card.
help-wake-word = Before a spoken command, press the talk key, or say "{ $word }".
    .touch = Begin each spoken command with "{ $word }".
help-reader-lost = I cannot reach a screen reader, so I will speak. If yours reads the terminal, say "use text".
help-failed = Something went wrong inside the game.
help-game-is-saved = Your game is saved.
help-go-on = You can go on.
help-log = The details are in a log, which "doctor" names.
