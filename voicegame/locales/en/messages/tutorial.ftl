tutorial-lesson = Lesson { $number }. { $title }.
tutorial-position = Lesson { $number }. { $task }
tutorial-help = Say "repeat", "hint", "next lesson", "previous lesson", "lessons" or "menu".
    .touch = Hints and the other lessons are under Table options.
tutorial-reminder = Say "repeat" to hear the task, or "next lesson".
    .touch = Hints and the other lessons are under Table options.
# The button for the word that a lesson asks the player to say.
tutorial-word =
    { $intent ->
        [total] Total
        [hand] Hand
       *[stop] Stop
    }
tutorial-retry = Try again.
tutorial-answer = The answer is "{ $move }". Play it.
tutorial-no-undo = A lesson has nothing to take back. Say "repeat".
    .touch = A lesson has nothing to take back.
tutorial-paused = The lesson will wait. Say "continue".
    .touch = The lesson will wait.
tutorial-no-such-lesson = The lessons run from 1 to { $last }.
tutorial-last-lesson = This is the last lesson. Say "menu" to leave it.
    .touch = This is the last lesson.
tutorial-confirm = Leave this game for the tutorial?
tutorial-coached = I will point out costly moves. Ask for a "hint" whenever you like.
    .touch = I will point out costly moves.
tutorial-end = That ends the tutorial. "Review" goes over your moves.
    .touch = That ends the tutorial.
tutorial-goodbye = To come back, open Ninety-Nine and say "tutorial". Goodbye.
# $name is a rules-name.
tutorial-try-rules = Play a game by { $name } rules?
tutorial-what-now = Play a game, or take the next lesson?
tutorial-play = Play a game
    .also = a game | game | play | let's play
tutorial-go-on = Go on
tutorial-solved = That one is solved.
