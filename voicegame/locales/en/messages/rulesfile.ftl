### A family's rules file. The file's own words stay English in every language: name, based_on,
### tokens, rising_only, cards, milestones, landing, passing, the cards' names, and the words of
### an effect (or, set, double, halve, skip, reverse, but, from, if even).

rulesfile-no-such-rules = I know no rules called { $name }.
rulesfile-written = I wrote the file { $file }, in the folder { $folder }. Edit it, and then say "other rules".
rulesfile-unwritten = I cannot write to the folder { $folder }. Check that the disk has room, and the folder's permissions.
rulesfile-missing = I cannot open the rules file { $file }. Check its name and folder.
rulesfile-empty = The rules file { $file } is empty. Say "write a rules file" for one to start from.
rulesfile-endless = Under the rules in { $file }, a game might never end. At least four cards must always raise the total, and it must climb more than it sinks.
rulesfile-mistake = The rules file { $file } has a mistake on line { $line }. { $advice }

## Advice on a mistake. $word is what the file says.

rulesfile-syntax = Each line needs a name, an equals sign and a value.
rulesfile-version = The version must be 1. A later one needs a newer version of the game.
rulesfile-based-on = The rules must be based on baazi, playroom, classic or five-card.
rulesfile-name = Give the rules a name of their own, in quotes, of at most { $most } characters.
rulesfile-rising-only = Rising only must be true or false.
rulesfile-unknown = I do not know { $word }. A line is for a card, or for name, based on, tokens, hand or rising only. A total goes under the heading milestones.
rulesfile-repeated = { CAP($word) } is given twice.
rulesfile-card = { CAP($word) } is not a card. Under this heading, use ace, 2 to 10, jack, queen or king.
rulesfile-effect = A card takes a number up to 99, set and a number, double, or halve. Put "or" between two. Skip, reverse or choose next may follow, after a comma.
rulesfile-choice = A choice must be between two different effects.
rulesfile-milestone = { CAP($word) } is not a milestone. Under this heading, use a total from 1 to 99.
rulesfile-stakes = A milestone takes landing and passing, in braces, each a number of tokens from 0 to { $most }.
rulesfile-free-bust = Passing 99 must cost at least 1 token, or a game might never end.
rulesfile-many-milestones = There can be at most { $most } milestones.

## Comments in the file that the game writes as a starting point.

rulesfile-about = Your own rules for Ninety-Nine. Change what you like, save the file, and say "other rules" to choose it.
rulesfile-about-tokens = What each player starts with, from 1 to 20.
rulesfile-about-rising-only = true if coming down onto a milestone scores nothing.
rulesfile-about-cards =
    A card can add ("+5"), take away ("-10"), do nothing ("0"), set the total ("set 99"), "double"
    or "halve", or offer a choice of any two ("+20 or -20"). After a comma, it can "skip", "reverse"
    or "choose next" ("+3, skip"), or do something else on high totals ("+1 or +11, but +1 from 89").
    One card can have its own line: "king of spades" = "set 99".
rulesfile-about-milestones =
    Landing is what each other player loses when you land on the total. Passing is what you lose
    by going over it. Make both 0 to remove a milestone. Going over 99 ends the round, and so does
    landing on it, unless its landing is 0.
rulesfile-unreadable =
    { $cause ->
        [too-large] The rules file { $file } is larger than { $kilobytes } kilobytes. Check that it is the right file.
        [rich-text] The rules file { $file } is rich text. In TextEdit, choose Format, Make Plain Text, and save it again.
       *[not-text] The rules file { $file } is not plain text. Save it as text.
    }
rulesfile-slow = Under the rules in { $file }, careful players would hardly ever lose a token. Let fewer cards lower the total, or more raise it.
rulesfile-hand = A hand has 3, 4 or 5 cards.
rulesfile-skips-and-chooses = A card cannot both skip a player and choose the next.
rulesfile-elsewhere = That file is outside the game's folder, so I leave it alone. Say "other rules" to stop using it.
rulesfile-not-kept = The rules could not be kept, because there is no room.
rulesfile-too-many = There are already { $most } sets of rules. Choose one of them to change.
rulesfile-name-taken = Other rules are called { $name }. Choose another name.
rulesfile-choose = Choose the rules file.
rulesfile-handed-over = The rules are in { $file }. It goes to your downloads.
rulesfile-huge = { $file } is far too large for a rules file. Choose another.
rulesfile-about-hand = The cards that each player holds: 3, 4 or 5.
