menu-title = Ninety-Nine.
menu-main = Menu: { OR($items) }.
# Each must be understood as the command that it names.
menu-item =
    { $item ->
        [continue] continue
        [older_game] older game
        [new_game] new game
        [play_offline] play offline
        [play_online] play online
        [tutorial] tutorial
        [settings] settings
        [improve] improve recognition
        [statistics] statistics
        [rules] rules
        [sounds] sounds
        [keys] keys
        [doctor] check microphone
        [launcher] create a launcher
       *[quit] quit
    }
menu-help = For a game in one sentence, say "play two hard bots with six tokens". Also { OR($rest) }.
menu-reminder = Still at the menu. Say "help" to hear it.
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
