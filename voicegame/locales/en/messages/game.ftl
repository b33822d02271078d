### A game against bots. $quit is "no" in a browser, where there is nothing to quit.
### Each .also lists other words to listen for, between upright bars.

game-bots = { AND($names) } on { $level }
game-new =
    { $rising ->
        [yes] New game against { LIST($opponents) }. { $tokens ->
            [1] 1 token
           *[other] { $tokens } tokens
        } each, rising only.
       *[no] New game against { LIST($opponents) }. { $tokens ->
            [1] 1 token
           *[other] { $tokens } tokens
        } each.
    }
game-resumed = Continuing against { AND($names) }. Round { $round }.
game-players = You are playing against { LIST($opponents) }.
game-saved = Saved.
game-not-saved = I cannot save, since the game's folder cannot be written to. You can play on.

game-help-card = Say a card, such as "{ $rank }".
game-help =
    { $quit ->
        [yes] Ask for "total", "hand", "tokens" or "hint". Also "repeat", "rules", "menu", "quit", or "commands" for more.
       *[no] Ask for "total", "hand", "tokens" or "hint". Also "repeat", "rules", "menu", or "commands" for more.
    }
game-help-paused =
    { $quit ->
        [yes] Say "continue", "menu" or "quit".
       *[no] Say "continue" or "menu".
    }
    .touch = Choose Continue or Menu.
game-help-over =
    { $quit ->
        [yes] Say "new game", "review", "statistics", "menu" or "quit".
       *[no] Say "new game", "review", "statistics" or "menu".
    }
    .touch = The game is over. Choose what comes next.

## Pausing and stopping.

game-paused = Paused. Say "continue".
    .touch = Paused.
game-paused-mark = Paused.
game-is-paused = The game is paused. Say "continue".
    .touch = The game is paused. Choose Continue.
game-stop =
    { $quit ->
        [yes] Pause, resign, or quit?
       *[no] Pause, or resign?
    }
game-pause = Pause
game-resign = Resign
game-quit = Quit
game-confirm-resign = Resign? It counts as a loss.
game-resigned = You resigned.

## Words that could mean two things.

game-last-card = Hear the last play, or play your { $card }?
game-last-play = Hear the last play
    .also = hear | hear it | the last play
game-play-card = Play { $card }
    .also = play | play it | play my card
game-back = Undo, or hear it again?
game-undo = Undo
game-hear-again = Hear it again
    .also = again | repeat

## Taking back.

game-take-back = Take back { $card }?
game-took-back = Took back { $card }.
game-it-stands = It stands.
game-nothing-to-undo = You have no move to take back.

## The end.

game-when-out = Listen on, hear the result, or new game?
game-listen-on = Listen on
    .also = listen
game-result = Hear the result
    .also = result | skip
game-another = New game
game-listening-on = Listening on.
game-offer-short = I can say less, leaving out the suits. Do you want that?
game-shortened = I will say less. "Normal" brings the rest back.
game-rematch = Rematch
    .also = play again | again | another game
game-what-next = { OR($offers) }?
