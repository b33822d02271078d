## Getting to an online table. Words in quotes must be commands of your language.

online-entry =
    { $local ->
        [yes] To play with someone on your network, { online-say } "host" and give them the code, or "join" if you have theirs. For anyone further away, "change server".
       *[no] To play with someone you know, { online-say } "host" and give them the code, or "join" if you have theirs. Or "find me a game".
    }
online-entry-item =
    { $item ->
        [host] Host
        [join] Join
        [find_game] Find me a game
        [open_tables] Open tables
        [server] Change server
       *[name] Change my name
    }
# The command that may come before a code.
online-join-word = join
# The name of a player who gives none: letters only.
online-nameless = Player
online-name-is-heard = Other players will hear your name. "Skip" goes without.
online-open-network = May I open this table to your local network, so that friends there can join?
online-connecting = Connecting.
online-connecting-help = Connecting. To stop, { online-say } "cancel".
online-you-are = You are { $name }.
online-link =
    { $state ->
        [lost] The connection is lost. I will keep trying.
       *[restored] Connected again.
    }
online-address =
    { $local ->
        [yes] The server is on this network.
       *[no] The server is { $server }.
    }
online-address-hosted = The server is { $host }, port { $port }.
online-address-page = The server is the address of this page.

## A table's code is three English $words, and equally seven $digits. Outside English, give the
## digits in online-code and the words in online-code-other, and ask for the digits first.

online-code = Table code: { $words }
online-code-other = Or as a number, for any language: { $digits }.
online-code-spelled = { $word }: { $letters }.
online-code-ask = What is the table code? It has 3 words, or 7 digits.
online-code-more = { CAP($so_far) }, and then?

## Tables that are open to anyone.

online-needs-server = Open tables are on a server. Say "change server" to give its address. With friends on this network, say "host" or "join".
online-no-tables = No table is open. Open one, and wait for company?
online-no-other-tables = No other table is open.
# $cut is yes when only the first $read of them will be named.
online-tables =
    { $cut ->
        [yes] { $total } open tables. Here are { $read }.
       *[no]
            { $total ->
                [one] One open table.
               *[other] { $total } open tables.
            }
    }
online-listed =
    { $playing ->
        [yes] { $host }'s table, in a game, with { AND($parts) }
       *[no] { $host }'s table, with { AND($parts) }
    }
online-people =
    { $count ->
        [one] one person
       *[other] { $count } people
    }
online-bots =
    { $count ->
        [one] one bot
       *[other] { $count } bots
    }
online-join-it = Join it?
online-move-check = Give up your seat at this table, and go to another?
online-say =
    { $by ->
        [words] say
       *[other] choose
    }
online-invited =
    { $elsewhere ->
        [yes] That is an invitation to a table at { $server }. Join it?
       *[no] That is an invitation to a table. Join it?
    }
online-own-seat = There is a seat kept at that table for { $name }. Is that you?
online-page-needs-server = Playing with others needs a table server. Open a friend's invitation, or give a server's address with "change server".

# How people give their name, between upright bars. The first that fits counts, and … is the name.
online-own-name =
    my name is … | name's … | I'm called … | I am called … | call me … | it's just … | it's … |
    it is … | I'm … | I am … | this is … | that's … | just … | oh … | um … | … here | … please
online-code-first = Choose the first of { $count } digits.
online-code-pad = Choose digits
