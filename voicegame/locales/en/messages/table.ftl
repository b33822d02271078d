## An online table. Words in quotes must be commands of your language. $own is yes for the listener.

# Opens the list of $names.
table-you = you
# $count is how many there are beside the listener.
table-members =
    { $count ->
        [0] You are alone at the table.
       *[other] At the table: { AND($names) }.
    }
table-bots =
    { $count ->
        [one] { AND($names) } is a bot on { $level }.
       *[other] { AND($names) } are bots on { $level }.
    }
table-mark =
    { $count ->
        [one]
            { $mark ->
                [watching] { AND($names) } is watching.
                [ready] { AND($names) } is ready.
               *[away] { AND($names) } is away.
            }
       *[other]
            { $mark ->
                [watching] { AND($names) } are watching.
                [ready] { AND($names) } are ready.
               *[away] { AND($names) } are away.
            }
    }
table-own-mark =
    { $mark ->
        [watching] You are watching.
       *[ready] You are ready.
    }
table-host =
    { $own ->
        [yes] You are the host.
       *[no] { $name } is the host.
    }
table-is-locked = The table is locked.
table-is-open = Anyone can join.

## Its options, which are listed in table-options.

table-options = { CAP(LIST($parts)) }.
table-tokens = { $tokens ->
            [1] 1 token
           *[other] { $tokens } tokens
        }
table-rules = { $name } rules
# Followed by the differences from the rules that the listener knows.
table-rules-differ = The rules here are different.
table-rising-only = rising only
table-no-hints = no hints
table-turn-seconds = { $seconds } seconds a turn
table-hints =
    { $on ->
        [yes] Hints are allowed.
       *[no] Hints are off.
    }
table-timer =
    { $seconds ->
        [0] The timer is off.
       *[other] { $seconds } seconds a turn.
    }
table-ask-tokens = How many tokens: { OR($counts) }?
table-ask-any-tokens = How many, from 1 to { $most }?
table-other-tokens = Another number
table-timer-range = The timer can be { $least } to { $most } seconds.

## Between games.

table-waiting-for-host = Waiting for { $host } to start.
table-host-may-start = { CAP(table-say) } "start" when everyone is here, or "add a bot".
table-host-alone =
    { $open ->
        [yes] Waiting for company. { CAP(table-say) } "play offline" to play bots meanwhile, and I will call you.
       *[no] Give your friends the code, and { table-say } "start" when they are here. Or { table-say } "add a bot".
    }
table-all-ready = Everyone is ready. { CAP(table-say) } "start".
table-will-call = I will call you when someone comes.
table-wait-ended = You are no longer waiting for company.
table-called-back =
    { $saved ->
        [yes] Back to your online table. Your game with the bots is saved.
       *[no] Back to your online table.
    }
table-start-when-ready =
    { $host ->
        [yes] { CAP(table-say) } "start" when you are ready.
       *[no] The host can start the game.
    }
table-rematch =
    { $host ->
        [yes] { CAP(table-say) } "rematch" to play again.
       *[no] The host can start a rematch.
    }
table-standings =
    { $games ->
        [one] After one game: { LIST($rows) }.
       *[other] After { $games } games: { LIST($rows) }.
    }
table-standing =
    { $own ->
        [yes]
            { $wins ->
                [0] you have no wins
                [one] you have one win
               *[other] you have { $wins } wins
            }
       *[no]
            { $wins ->
                [0] { $name } has no wins
                [one] { $name } has one win
               *[other] { $name } has { $wins } wins
            }
    }
table-no-standings = No game has been finished at this table yet.
table-help =
    { $host ->
        [yes] Say "start", "add a bot", "six tokens", "timer on", "open the table", "code", "who is here" or "leave the table". "Commands" lists the rest.
       *[no] Say "I'm ready", "watch", "who is here", "say hello" or "leave the table". "Commands" lists the rest.
    }
    .touch = Choose what to do. People and Table setup have the rest.

## During a game.

table-game-begins = The game begins. { $tokens ->
            [1] 1 token
           *[other] { $tokens } tokens
        } each.
table-listening-in = A game is under way, and you are listening.
table-round = Round { $round }.
table-game-ended = The game has been ended, with no winner.
table-still-waiting =
    { $host ->
        [yes] Still waiting for { $name }. You can say "give a seat to a bot".
       *[no] Still waiting for { $name }.
    }
table-help-game =
    { $host ->
        [yes] Online, also "who is here", "say good game", "stop the game" or "leave the table".
       *[no] Online, also "who is here", "say good game", "watch" or "leave the table".
    }
table-no-undo = Online, a move cannot be taken back.
table-hints-are-off = The host has turned hints off.
table-no-pause = An online game cannot pause.
table-always-saved = An online game saves itself.
table-move-on-its-way = Your move is on its way.
table-no-game = No game is under way.
table-not-during-game = A game is under way at this table. To go elsewhere, say "leave the table".

## News. $playing is yes when that person has a seat in a game under way.

table-news =
    { $kind ->
        [joined] { $name } joins.
        [left] { $name } leaves.
        [removed] { $name } is removed.
        [dropped] { $name } is away.
        [returned] { $name } is back.
        [bot-holds-seat] A bot plays for { $name }.
        [seat-to-bot] A bot plays for { $name }.
        [new-host] { $name } is now the host.
        [time-added] { $seconds } more seconds for { $name }.
        [time-up] Time is up. The safest move is made for { $name }.
        [watching]
            { $playing ->
                [yes] { $name } sits out, and a bot plays on.
               *[no] { $name } will watch.
            }
        [dealt-in]
            { $playing ->
                [yes] { $name } is playing again.
               *[no] { $name } will play in the next game.
            }
        [willing] { $name } is ready.
        [unwilling] { $name } is not ready.
        [locked] { $name } has locked the table.
        [unlocked] { $name } has unlocked the table.
        [open-to-all] { $name } has opened the table to anyone.
       *[private] { $name } has made the table private.
    }
table-own-news =
    { $kind ->
        [removed] The host removed you.
        [seat-to-bot] The host gave your seat to a bot. Say "deal me in" to take it back.
        [new-host] You are now the host.
        [time-short]
            { $seconds ->
                [one] One second left. Play, or say "more time".
               *[other] { $seconds } seconds left. Play, or say "more time".
            }
        [time-added] { $seconds } more seconds.
        [time-up] Time is up. The safest move is made for you.
        [watching]
            { $playing ->
                [yes] You are watching, and a bot plays for you. "Deal me in" takes your seat back.
               *[no] You will watch, until you say "deal me in".
            }
        [dealt-in]
            { $playing ->
                [yes] You are in the game.
               *[no] You will play in the next game.
            }
        [willing] You are ready.
        [unwilling] You are not ready.
        [locked] The table is locked. Nobody new can join.
        [unlocked] The table is unlocked.
        [open-to-all] The table is open to anyone on this server.
       *[private] The table is private. Joining takes its code.
    }

## Choosing a person, and asking before what cannot be undone.

table-only-host = Only the host can do that. Ask { $host }.
table-nobody = There is nobody here to choose.
table-remove-whom = Remove whom?
table-remove-check = Remove { $name } from the table?
table-hand-over-whom = Who is to be the host?
table-hand-over-check = Make { $name } the host?
table-replace-whom = Whose seat goes to a bot?
table-replace-check = Let a bot play for { $name }?
table-open-check = Open this table to anyone on the server?
table-end-check = End this game for everyone?
table-watch-check = Sit out, and let a bot play your cards?
table-leave-check = Give up your seat for good?
table-left = You have left the table.
# $ways are some of the four labels below.
table-stop-how = { CAP(OR($ways)) }?
table-do-end = end the game for everyone
    .also = end the game | end it | for everyone
table-do-watch = sit out
table-do-leave = leave the table
table-do-stay = stay

# The table's menu and buttons. $on is yes when choosing it switches the thing on.
table-action =
    { $action ->
        [start] Start
        [ready]
            { $on ->
                [yes] I'm ready
               *[no] Not ready
            }
        [more_time] More time
        [code] Code
        [players] Who is here
        [chat] Chat
        [chat_history] Chat history
        [play_offline] Play offline meanwhile
        [standings] Standings
        [deal_in] Deal me in
        [watch] Watch
        [open_to_all]
            { $on ->
                [yes] Open the table
               *[no] Make the table private
            }
        [lock]
            { $on ->
                [yes] Lock the table
               *[no] Unlock the table
            }
        [rule_set] Table rules
        [ask_for] Starting tokens
        [timer]
            { $on ->
                [yes] Turn the timer on
               *[no] Turn the timer off
            }
        [table_hints]
            { $on ->
                [yes] Turn hints on
               *[no] Turn hints off
            }
        [mute]
            { $on ->
                [yes] Mute a player
               *[no] Unmute a player
            }
        [replace] Give a seat to a bot
        [hand_over] Hand over hosting
        [remove] Remove a player
        [end_game] End the game
       *[leave] Leave the table
    }
# For a player who uses words, or else keys or touch.
table-say =
    { $by ->
        [words] say
       *[other] choose
    }
table-do-rematch = Rematch
table-do-share = Share the link
table-do-go-back = Back to my online table
table-do-stop-waiting = Stop waiting for company
table-stop-waiting-check = Leave your online table, and stop waiting for company?
table-people = People
table-setup = Table setup
table-bot-played = A bot played for you while you were away.
table-name-later = The others will hear you as { $name } until this game ends.
table-renamed =
    { $own ->
        [yes] The table knows you as { $new }.
       *[no] { $old } is now called { $new }.
    }
table-choose-bot = Choose a bot
