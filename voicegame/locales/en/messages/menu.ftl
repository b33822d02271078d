menu-title = Ninety-Nine.
menu-main = Menu
# Each must be understood as the command that it names.
menu-item =
    { $item ->
        [continue] Continue
        [new_game] New game
        [play_offline] Play offline
        [daily] Deal of the day
        [rivals] Rivals
        [puzzle] Puzzle
        [mistakes] Practise my mistakes
        [achievements] Achievements
        [clear_statistics] Clear my statistics
        [play_online] Play online
        [tutorial] Tutorial
        [settings] Settings
        [improve] Improve recognition
        [statistics] Statistics
        [rules] Rules
        [sounds] Sounds
        [keys] Keys
        [doctor] Check microphone
        [launcher] Create a launcher
        [undo] Undo
        [pause] Pause
        [status] Status
        [last_plays] Last plays
        [why] Why
        [review] Review
        [next_lesson] Next lesson
        [previous_lesson] Previous lesson
        [lessons] Lessons
        [help] Help
        [resign] Resign
        [menu] Menu
        [saves] Saved games
        [repeat] Repeat
        [hint] Hint
       *[quit] Quit
    }
# Wherever there is a $by, it is how the player plays: words, keys, tap or swipe.
menu-help =
    { $by ->
        [tap] Tap "Play offline" to choose your opponents. The rest is under More.
        [swipe] Swipe right or left to go through the menu, and double tap to choose.
       *[other] For a game in one sentence, say "play two hard bots with six tokens".
    }
menu-reminder =
    { $by ->
        [words] Still at the menu. Say "help" to hear it.
       *[other] Still at the menu.
    }
menu-step-away = Step away from the table?
menu-quit = Quit?
menu-goodbye =
    { $saved ->
        [yes] Saved. To come back, open Ninety-Nine and say "continue". Goodbye.
       *[no] To come back, open Ninety-Nine again. Goodbye.
    }
menu-hurried-goodbye =
    { $saved ->
        [yes] Saved.
       *[no] Goodbye.
    }
menu-more = More
    .also = more options | other things
menu-next-lesson = Lesson { $number }, { $title }
menu-options = Table options
# Any menu, read out: short offers in one sentence, or else the title and a sentence for each.
menu-read = { $title }: { OR($offers) }.
menu-heading = { SENTENCE($title) }
menu-valued = { CAP($label) }: { $value }.
menu-way-out =
    { $way ->
        [back] Back
        [skip] Skip
       *[cancel] Cancel
    }
    .also = done | close
menu-challenges = Challenges
    .also = challenge
