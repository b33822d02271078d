### An online table. $own is "yes" when the player in question is the listener.

## Getting there.

table-entry =
    { $where ->
        [server] The server is { $server }. Say "host", "join" or "change server".
        [network] On this network. Say "host", "join" or "change server".
       *[fixed] Say "host" or "join".
    }
table-entry-item =
    { $item ->
        [host] Host
        [join] Join
        [server] Change server
       *[name] Change my name
    }
table-join-word = join
table-name-is-heard = Your friends will hear your name. "Skip" goes without.
table-open-network = May I open this table to your local network, so that friends there can join?
table-ask-code = What is the table code? It has { $words } words.
table-and-then = { CAP($so_far) }, and then?
table-connecting = Connecting.
table-code = Table code: { $code }
table-spelled = { $word }: { $letters }
table-you-are = You are { $name }.
table-address =
    { $known ->
        [yes] The server is { $address }.
       *[no] The server is on this network.
    }
table-lost = The connection is lost. I will keep trying.
table-restored = Connected again.

## The people and the options.

table-members = At the table: { AND($members) }.
table-bot = { $name }, { $level } bot
table-away = { $name }, away
table-options = { LIST($parts) }.
table-tokens = { $tokens } tokens
table-rising-only = rising only
table-no-hints = no hints
table-seconds =
    { $seconds ->
        [one] 1 second a turn
       *[other] { $seconds } seconds a turn
    }
table-timer = The timer can be { $least } to { $most } seconds.
table-next-step =
    { $own ->
        [yes] Say "start" when everyone is here, or "add a bot".
       *[no] Waiting for { $host } to start.
    }
table-item =
    { $item ->
        [start] Start
        [add_bot] Add a bot
        [code] Code
        [players] Who is here
       *[leave] Leave the table
    }
table-help =
    { $who ->
        [player] Online, also "code", "who is here", "say good game" or "leave the table".
        [host] Say "start", "add a bot", "six tokens", "timer on", "hints off", "code", "who is here", "say good game" or "leave the table".
       *[guest] Say "code", "who is here", "say good game" or "leave the table".
    }
table-nobody-else = Nobody else is here.
table-remove-whom = Remove whom? Say the number. { $names }
table-notice =
    { $kind ->
        [joined] { $name } joins.
        [left] { $name } leaves.
        [removed]
            { $own ->
                [yes] The host removed you.
               *[no] { $name } is removed.
            }
        [dropped] { $name } is away.
        [returned] { $name } is back.
        [bot-holds-seat] A bot plays for { $name }.
        [new-host]
            { $own ->
                [yes] You are now the host.
               *[no] { $name } is now the host.
            }
        [time-short]
            { $seconds ->
                [one] 1 second left. Play, or say "more time".
               *[other] { $seconds } seconds left. Play, or say "more time".
            }
        [time-added]
            { $own ->
                [yes] { $seconds } more seconds.
               *[no] { $seconds } more seconds for { $name }.
            }
       *[time-up]
            { $own ->
                [yes] Time is up. The safest move is made for you.
               *[no] Time is up. The safest move is made for { $name }.
            }
    }

## The game.

table-begins = The game begins. { $tokens } tokens each.
table-watching = A game is under way. You can listen, and play in the next.
table-waiting = Still waiting for { $name }.
table-on-its-way = Your move is on its way.
table-no-undo = Online, a move cannot be taken back.
table-no-pause = An online game cannot pause.
table-hints-off = The host has turned hints off.
table-rematch =
    { $own ->
        [yes] Say "rematch" to play again.
       *[no] The host can start a rematch.
    }
table-confirm-leave = Give up your seat for good?
table-left = You have left the table.

## Chat.

table-chat =
    { $long ->
        [yes] Chat from { $name }: "{ $words }". End of chat.
       *[no] Chat from { $name }: "{ $words }"
    }
table-sent = Sent.
table-chat-too-long = Not sent. Chat can have at most { $most } characters.
