# Why a server said no. Each gives the cause and the way on, in at most 200 characters, since
# the English also travels to older games. $text is the server's own, for a reason not listed here.
network-refused =
    { $reason ->
        [no-table] No table has that code. Check the words with the host.
        [no-seat] That table has closed, or your seat is gone. Host or join another.
        [wrong-codes] Too many wrong codes. Wait a minute, then try again.
        [table-full] That table is full. Ask the host to make room.
        [server-full] The server has no room for another table. Try again later.
        [too-many-tables] Your network has too many tables open. Leave one, or try again later.
        [busy] The server has too many connections. Try again in a minute.
        [flood] The server got too many messages from you. Wait a moment, then rejoin.
        [version] The game and the server are different versions. Update the older one.
        [not-seated] You are not at a table. Host or join one first.
        [bad-name] That name cannot be used. Choose a short one made of letters.
        [removed] You can host or join another table.
        [was-removed] The host removed you while you were away. You can host or join another table.
        [replaced] Your seat was resumed somewhere else. Carry on there.
        [malformed] The server did not understand that. It may be an older version, so try something else, or ask for it to be updated.
        [too-fast] That was too many messages at once. Wait a moment and try again.
        [fault] The server could not do that. Try again.
        [not-storing] The server cannot save just now. You can play on, but if it restarts, the latest plays will be lost. Tell whoever runs it.
        [storing-again] The server is saving again.
        [cut-off] You are not connected, so that was not sent. Try again once you are.
        [already-seated] You are already at a table. Leave it first.
        [not-host] Only the host can do that. Ask them.
        [under-way] A game is under way. Try that when it is over.
        [too-few] A game needs two players. Add a bot, or wait for a friend.
        [no-room] All six seats are taken. Remove a player first.
        [no-such-member] Nobody here has that name. Check who is at the table.
        [removing-self] You cannot remove yourself. Leave the table instead.
        [no-game] No game is under way. The host can start one.
        [watching] You are listening to this game. You can play in the next.
        [stale] The game has moved on, so that card was not played. Check the total.
        [not-your-turn] It is not your turn. Wait until you are called.
        [illegal] You cannot play that. Check your hand and choose again.
        [no-timer] There is no turn timer. Take as long as you like.
        [no-more-time] No more time can be added to this turn. Play a card.
        [locked] That table is locked. Ask the host to unlock it.
        [barred] The host removed you from that table, so you cannot come back yet. Host or join another.
        [not-open] That table is no longer open. Ask for the open tables again.
        [newer-rules] That table plays rules that your version of the game lacks. Update it, or ask the host for Baazi rules.
        [older-player] Someone here has an older version of the game, which cannot play with those rules or tokens. They must update or leave first.
        [cannot-host] Only a person who is here now can be the host. Choose someone else.
        [not-idle] The game is not waiting for that player. Try again on their turn.
       *[other] { $text }
    }

## Why a server could not be reached.

network-bad-address = That is not a server address. Give a name or number, with a port if it has one.
network-no-server = That needs a server. Say "change server" to give its address.
network-not-found = No table with that code was found on this network. Check the code, or ask the host for the server's address.
network-unknown-name = No server has that name. Check the address and your internet connection.
network-unreachable = The server did not answer. Check the address, and that the server is running.
network-untrusted = The server's certificate is not trusted. Check the address, or tell its operator.
network-not-ours = Something answered there, but not as a Ninety-Nine server. Check the address.
network-bad-proxy = This computer's proxy setting cannot be used. Change it, or turn it off.
network-unreadable = The server sent something that this game cannot read. Update the older of the two.
network-fault = Something went wrong with the connection. Say "continue" to try again.

## Hosting a table inside the player's own game.

network-cannot-listen = This computer would not let the game host a table. Check the network and the firewall, or use a server.
network-offline = This computer is not on a network. Connect it, then host again.
network-cannot-advertise = Friends cannot find this table by its code alone. Say "address" for the server that they should give.
network-cannot-store =
    { $cause ->
        [in-use] Another copy of the game is hosting on this computer. Close it, or join its table.
        [newer] The tables in { $path } were stored by a newer version of the game. Update this one, or use a server.
       *[other] Tables cannot be stored in { $path }. Check the folder's permissions and the free space.
    }
